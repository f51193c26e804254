//! A recursive call gave a value, and nothing was made of it.

use super::{Run, Seen};
use crate::index::CallId;
use queens_code::flow::{self, Unused};
use queens_words::msg;

pub fn unused(run: &Run) -> Option<Seen> {
    let all: Vec<Unused> = flow::unused_results(&run.text.source).collect();
    let dropped = all
        .iter()
        .flat_map(|unused| calls(run, unused).map(move |it| (it, unused)));
    // A 0 that is dropped is seldom missed.
    let (first, unused) =
        dropped.min_by_key(|it| (!run.found_something(it.0), run.call(it.0).last))?;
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

/// Those that were made there, and whose results were lost.
fn calls(run: &Run, unused: &Unused) -> impl Iterator<Item = CallId> {
    let is_made_there = |&call: &CallId| {
        let line = run.call(call).from_line.unwrap_or_default() as usize;
        unused.lines.contains(&line) && run.index.name(call) == unused.function
    };
    let of_one_caller = move |inner: &Vec<CallId>| {
        let mut made: Vec<_> = inner.iter().copied().filter(is_made_there).collect();
        if unused.overwritten.is_some() {
            made.pop();
            made.retain(|&it| run.found_something(it));
        }
        made
    };
    run.inner
        .iter()
        .flat_map(of_one_caller)
        .filter(|&it| is_news(run, it))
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
