//! A base case gave nothing, where a right program's gives something.

use super::{Run, Seen};
use crate::index::CallId;
use queens_words::msg;

/// The first call to end, if it did no more than make its tests, and no call ever gave anything.
pub fn suspect(run: &Run) -> Option<CallId> {
    let first = run.recursive_calls().min_by_key(|&it| run.call(it).last)?;
    let is_barren = !run.recursive_calls().any(|it| run.found_something(it));
    (is_barren && is_base_case(run, first)).then_some(first)
}

/// `right` is a right program's run on the same input.
pub fn against(run: &Run, suspect: CallId, right: &Run) -> Option<Seen> {
    let is_its_like = |&it: &CallId| {
        right.levels[it] == run.levels[suspect]
            && is_base_case(right, it)
            && right.found_something(it)
    };
    let theirs = right.recursive_calls().find(is_its_like)?;
    let stop = run.last_stop(suspect);
    Some(stop.saw(msg!(
        "suspicion.seen.base-value",
        call = run.index.written(suspect),
        result = run.index.brief(run.call(suspect).result?),
        line = stop.line,
        right = right.index.brief(right.call(theirs).result?)
    )))
}

fn is_base_case(run: &Run, id: CallId) -> bool {
    let call = run.call(id);
    let mut tests = run.tests_of(id, call.first, call.last);
    call.children.is_empty()
        && tests
            .next()
            .is_none_or(|first| first.held && tests.next().is_none())
        && !run.rounds.iter().any(|it| it.call == id)
}
