//! A call changed a parameter of its own, and ended before anything had seen the change.

use super::run::{Place, Write};
use super::{Run, Seen};
use crate::index::{CallId, End};
use queens_words::msg;

/// `count += 1`, or `node = Node(3)`.
pub fn assignment(run: &Run) -> Option<Seen> {
    let write = lost(run).find(|it| !is_to_contents(run, it) && given_old(run, it).is_none())?;
    Some(write.stop.saw(msg!(
        "suspicion.seen.lost",
        line = write.stop.line,
        name = run.name(write.variable?),
        value = run.index.brief(write.after),
        call = run.index.written(write.stop.call)
    )))
}

/// `reverse(i + 1, j--)`, where the new value is meant for the callee, and not for the caller.
pub fn after_handing_on(run: &Run) -> Option<Seen> {
    let (write, callee) = lost(run).find_map(|it| Some((it, given_old(run, it)?)))?;
    Some(write.stop.saw(msg!(
        "suspicion.seen.late",
        line = write.stop.line,
        name = run.name(write.variable?),
        before = run.index.brief(write.before),
        after = run.index.brief(write.after),
        call = run.index.written(callee)
    )))
}

/// The call in whose arguments the write stands, if it got the value from before the write.
fn given_old(run: &Run, write: &Write) -> Option<CallId> {
    let (line, name) = (write.stop.line, run.name(write.variable?));
    run.text.assigns_in_arguments(line, name).then_some(())?;
    let mut children = run.call(write.stop.call).children.iter().copied();
    children.rfind(|&it| {
        let call = run.call(it);
        call.from_line == Some(line) && call.arguments.iter().any(|it| it.1 == write.before)
    })
}

/// `found.push(board)`, where `found` came as a copy.
pub fn change_to_copy(run: &Run) -> Option<Seen> {
    let write = lost(run).find(|it| it.is_copy && is_to_contents(run, it))?;
    Some(write.stop.saw(msg!(
        "suspicion.seen.copy",
        line = write.stop.line,
        name = run.name(write.variable?),
        value = run.index.brief(write.after),
        call = run.index.written(write.stop.call)
    )))
}

fn is_to_contents(run: &Run, write: &Write) -> bool {
    let has_parts = |value| !run.value(value).parts().is_empty();
    // A pointer that leads nowhere is an object of its own, with no contents.
    matches!(write.place, Place::Object(_))
        && !run.value(write.before).is_nothing()
        && (has_parts(write.before) || has_parts(write.after))
}

fn lost<'a>(run: &'a Run) -> impl Iterator<Item = &'a Write> {
    run.writes
        .iter()
        .filter(|it| is_lost(run, it) == Some(true))
}

fn is_lost(run: &Run, write: &Write) -> Option<bool> {
    let (id, line, variable) = (write.stop.call, write.stop.line, write.variable?);
    let (call, name) = (run.call(id), run.name(variable));
    let &(_, given) = call.arguments.iter().find(|it| it.0 == variable)?;
    let has_ended =
        call.end == End::Returned && call.yields.is_empty() && call.last + 1 < run.steps;
    if write.since < call.first || write.after == given || !has_ended || call.parent.is_none() {
        return None;
    }
    let later = &call.lines[call.lines.partition_point(|it| it.0 < write.step)..];
    if (later.iter()).any(|it| it.1 != line && run.text.statement_mentions(it.1, name)) {
        return None;
    }

    // The line that wrote may go on to use it, and so may a function inside this one.
    let own = &run.recording.functions[call.function];
    let is_handed_on = call.children.iter().map(|&it| run.call(it)).any(|child| {
        let head = run.recording.functions[child.function].line;
        let is_inside = head > own.line && head <= own.last_line;
        child.first >= write.step && (is_inside || child.from_line == Some(line))
    });
    let is_tested = (run.tests_of(id, write.step - 1, call.last)).any(|it| it.stop.line == line);
    let gives_value = call.result.is_some_and(|it| !run.value(it).is_nothing());
    let is_returned = gives_value && run.last_stop(id).line == line;
    let is_printed =
        (run.index.pieces.iter()).any(|it| it.step >= write.step && it.line == Some(line));

    // It may be a part of what a caller holds, which some languages show only on the return.
    let is_outside = |it: &Write| matches!(it.place, Place::Object(_)) && it.since < call.first;
    let shows_at_once = run.writes_in(write.step, write.step).iter().any(is_outside);
    let on_return = run.writes_in(call.last + 1, call.last + 1);
    let shows_later = (on_return.iter()).any(|it| is_outside(it) || it.after == write.after);
    let is_lent =
        !run.value(given).is_nothing() && call.changes.iter().any(|it| it.variable == variable);
    let is_seen = is_lent || shows_at_once || shows_later;
    Some(!(is_handed_on || is_tested || is_returned || is_printed || is_seen))
}
