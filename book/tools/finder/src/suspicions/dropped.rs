//! A recursive call gave a value, and nothing was made of it.

use super::{Run, Seen};
use crate::index::CallId;
use queens_code::flow::{self, Unused};
use queens_words::msg;

pub fn unused(run: &Run) -> Option<Seen> {
    flow::unused_results(&run.text.source).find_map(|unused| seen(run, &unused))
}

fn seen(run: &Run, unused: &Unused) -> Option<Seen> {
    let is_made_there = |&call: &CallId| {
        let line = run.call(call).from_line.unwrap_or_default() as usize;
        unused.lines.contains(&line) && run.index.name(call) == unused.function
    };
    let mut dropped = Vec::new();
    for inner in &run.inner {
        let mut made: Vec<_> = inner.iter().copied().filter(is_made_there).collect();
        if unused.overwritten.is_some() {
            made.pop();
            made.retain(|&it| run.found_something(it));
        }
        dropped.extend(made);
    }
    dropped.retain(|&it| is_news(run, it));
    // A 0 that is dropped is seldom missed.
    let rank = |&call: &CallId| (!run.found_something(call), run.call(call).last);
    let first = dropped.into_iter().min_by_key(rank)?;
    let (stop, call) = (run.made_at(first)?, run.index.written(first));
    let (line, result) = (stop.line, run.index.brief(run.call(first).result?));
    Some(stop.saw(match &unused.overwritten {
        Some(name) => msg!(
            "suspicion.seen.overwritten",
            call = call,
            result = result,
            line = line,
            name = name
        ),
        None => msg!(
            "suspicion.seen.dropped",
            call = call,
            result = result,
            line = line
        ),
    }))
}

/// A call may hand back the very list or node that it was given, which its caller still has.
fn is_news(run: &Run, call: CallId) -> bool {
    let call = run.call(call);
    call.result.is_some_and(|result| {
        let given = call.arguments.iter().map(|it| it.1);
        let mut own = given.chain(call.changes.iter().map(|it| it.after));
        let is_handed_back = !run.value(result).parts().is_empty() && own.any(|it| it == result);
        !run.value(result).is_nothing() && !is_handed_back
    })
}
