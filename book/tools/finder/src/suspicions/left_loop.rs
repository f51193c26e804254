//! The loop over a search's choices was left, with choices still untried.

use super::run::{Exit, Round};
use super::{Run, Seen};
use queens_words::msg;

/// Every round that made a recursive call was the loop's last, whatever the call gave.
pub fn after_first_call(run: &Run) -> Option<Seen> {
    let is_left_unasked = |round: &&Round| match *run.inner_in(round) {
        [only] if round.exit == Exit::Left => {
            let mut tests = run.tests_of(round.call, run.call(only).last, round.end);
            tests.next().is_none()
        }
        _ => false,
    };
    let round = in_some_loop(run, true, is_left_unasked)?;
    let stop = run.stop_before(round.call, round.end);
    let call = run.index.written(round.call);
    Some(stop.saw(msg!(
        "suspicion.seen.after-call",
        line = stop.line,
        call = call
    )))
}

/// Every round that made no recursive call was the loop's last.
pub fn at_first_refusal(run: &Run) -> Option<Seen> {
    // A `return` at the end of the loop's body does both, and the other rule says more.
    after_first_call(run).is_none().then_some(())?;
    // One that gives an answer has refused nothing.
    let is_refusal = |it: &&Round| {
        it.exit == Exit::Left && !(it.end == run.call(it.call).last && run.found_something(it.call))
    };
    let round = in_some_loop(run, false, is_refusal)?;
    let stop = run.stop_before(round.call, round.end);
    let call = run.index.written(round.call);
    Some(stop.saw(msg!(
        "suspicion.seen.refusal",
        line = stop.line,
        call = call
    )))
}

/// The first to end of a loop's rounds with, or without, a recursive call, if all of them are so.
fn in_some_loop<'a>(
    run: &'a Run,
    has_call: bool,
    is_so: impl Fn(&&Round) -> bool,
) -> Option<&'a Round> {
    let ended = run.choices().filter(|it| it.exit != Exit::Unfinished);
    let rounds: Vec<_> = ended
        .filter(|it| run.inner_in(it).is_empty() != has_call)
        .collect();
    (0..run.conditions.len()).find_map(|condition| {
        let own = || {
            rounds
                .iter()
                .copied()
                .filter(|it| it.condition == condition)
        };
        own()
            .all(|it| is_so(&it))
            .then(|| own().min_by_key(|it| it.end))?
    })
}
