//! A second search began with what the first had left in a variable.

use super::{Run, Seen};
use crate::index::CallId;
use queens_recorder::{Scope, Value, ValueId, VariableId};
use queens_words::msg;

pub fn state(run: &Run) -> Option<Seen> {
    // Each call that `main` made, with the first recursive call that it led to.
    let mut searches: Vec<(CallId, CallId)> = Vec::new();
    for root in run.recursive_calls() {
        let is_within =
            |&(entry, _): &(CallId, CallId)| run.call(root).first <= run.call(entry).last;
        if !searches.last().is_some_and(is_within) {
            let mut callers = std::iter::once(root).chain(run.index.ancestors(root));
            searches.extend(
                callers
                    .find(|&it| run.call(it).depth <= 1)
                    .map(|it| (it, root)),
            );
        }
    }
    (1..searches.len()).find_map(|at| {
        let function = |(entry, _): (CallId, CallId)| run.call(entry).function;
        let mut earlier = searches[..at].iter().rev();
        let first = earlier.find(|&&it| function(it) == function(searches[at]))?;
        between(run, *first, searches[at])
    })
}

fn between(run: &Run, first: (CallId, CallId), second: (CallId, CallId)) -> Option<Seen> {
    let [one, its_root, other, root] =
        [first.0, first.1, second.0, second.1].map(|it| run.call(it));
    // A loop that starts a search from each square, and prints at the end, is one piece of work.
    let pieces = &run.index.pieces;
    let next = pieces.get(pieces.partition_point(|it| it.step <= one.first));
    if one.from_line == other.from_line && next.is_none_or(|it| it.step > other.first) {
        return None;
    }
    let since = run.writes_in(its_root.first, root.first);
    let is_left = |&&(variable, value): &&(VariableId, ValueId)| {
        let mut given = its_root.shared.iter().chain(&its_root.arguments);
        let Some(last) = since.iter().rfind(|it| it.variable == Some(variable)) else {
            return false;
        };
        // An argument that the caller does not hold is a default, made once for all calls.
        let is_default = last.since >= one.first
            && matches!(
                run.value(value),
                Value::List(_) | Value::Set(_) | Value::Map(_)
            );
        (run.recording.variables[variable].scope == Scope::Shared || is_default)
            && (last.after == value && last.step <= one.last)
            && given.any(|it| it.0 == variable && it.1 != value)
    };
    let &(variable, value) = root.shared.iter().chain(&root.arguments).find(is_left)?;
    let stop = run.made_at(second.0)?;
    Some(stop.saw(msg!(
        "suspicion.seen.left-over",
        line = stop.line,
        call = run.index.written(second.0),
        name = run.name(variable),
        value = run.index.brief(value),
        earlier = run.index.written(first.0)
    )))
}
