//! Most of the calls only worked out again what an earlier one had.

use super::{Run, Seen};
use crate::index::{CallId, End};
use queens_recorder::{Value, ValueId};
use queens_words::{grouped, msg};
use std::cmp::Reverse;
use std::collections::HashMap;

pub fn calls(run: &Run) -> Option<Seen> {
    // A memo that is filled and never read, and a count of the calls, differ each time.
    let is_memo = |value: &ValueId| matches!(run.value(*value), Value::Map(_));
    let is_count = |value: &ValueId| matches!(run.value(*value), Value::Integer(_));
    let mut alike: HashMap<_, Vec<CallId>> = HashMap::new();
    let mut total = 0;
    for id in run
        .recursive_calls()
        .filter(|&it| !run.inner[it].is_empty())
    {
        let call = run.call(id);
        total += 1;
        if call.end == End::Returned && call.pieces.is_empty() {
            let shared = call.shared.iter().map(|it| it.1).filter(|it| !is_count(it));
            let given = call.arguments.iter().map(|it| it.1).chain(shared);
            let given: Vec<_> = given.filter(|it| !is_memo(it)).collect();
            alike
                .entry((call.function, given, call.result))
                .or_default()
                .push(id);
        }
    }
    let again: usize = alike.values().map(|calls| calls.len() - 1).sum();
    let most = alike.values().max_by_key(|it| (it.len(), Reverse(it[0])));
    let calls = most.filter(|_| 2 * again > total)?;
    let stop = run.made_at(calls[1])?;
    Some(stop.saw(msg!(
        "suspicion.seen.repeated",
        call = run.index.written(calls[1]),
        times = grouped(calls.len()),
        line = stop.line
    )))
}
