//! A loop turned a choice down, and then asked the very same of the next one.

use super::run::{Exit, Round};
use super::{Run, Seen};
use crate::index::CallId;
use queens_recorder::Value;
use queens_words::msg;

pub fn in_every_round(run: &Run) -> Option<Seen> {
    let refused = run
        .choices()
        .filter(|it| it.exit == Exit::Again && run.inner_in(it).is_empty());
    let mut first = None;
    for round in refused {
        let next = run.choice_at(round.call, round.end)?.1?;
        let (one, other) = (check_in(run, round)?, check_in(run, next)?);
        let asked = |it| {
            let call = run.call(it);
            (call.function, &call.arguments, &call.shared, call.result)
        };
        (asked(one) == asked(other)).then_some(())?;
        first = first.or(Some(other));
    }
    let (stop, call) = (run.made_at(first?)?, run.index.written(first?));
    Some(stop.saw(msg!(
        "suspicion.seen.same-check",
        line = stop.line,
        call = call
    )))
}

/// The round's first call that gave a yes or a no. A closure in the loop sees more than it is given.
fn check_in(run: &Run, round: &Round) -> Option<CallId> {
    let children = &run.call(round.call).children;
    let later = &children[children.partition_point(|&it| run.call(it).first < round.start)..];
    let mut within = later
        .iter()
        .copied()
        .take_while(|&it| run.call(it).first < round.end);
    within.find(|&it| {
        let (call, functions) = (run.call(it), &run.recording.functions);
        !round.lines.contains(&functions[call.function].line)
            && matches!(call.result.map(|it| run.value(it)), Some(Value::Bool(_)))
    })
}
