//! A call changed something for the sake of a recursive call, and the change was still there
//! when the search had gone on to another choice. Nothing else looks for a missing undo.
//!
//! `made` finds each such change, and its undo. `kind` leaves out those that need none, such
//! as a slot that the next choice overwrites.

mod kind;
mod made;

pub use kind::Kind;

use super::{Run, Seen};
use crate::index::{End, shortened};
use made::Made;
use queens_recorder::Value;
use queens_words::msg;
use std::collections::HashMap;

pub fn mark(run: &Run) -> Option<Seen> {
    first(run, &[Kind::Mark])
}

pub fn choice(run: &Run) -> Option<Seen> {
    first(run, &[Kind::Push, Kind::Choice])
}

pub fn parameter(run: &Run) -> Option<Seen> {
    first(run, &[Kind::Parameter, Kind::Level])
}

/// The step by which a change would have had to go.
#[derive(Clone, Copy)]
enum Due {
    NextRound(usize),
    AfterReturn(usize),
}

/// The first change of one of these kinds to outlive its choice.
pub fn first(run: &Run, wanted: &[Kind]) -> Option<Seen> {
    let starts = run.recursive_calls().map(|it| run.call(it).first);
    let mut onward = Vec::from_iter(starts.chain(run.choices().map(|it| it.start)));
    onward.sort_unstable();
    let made = made::all(run);
    let mut lines = HashMap::<_, Vec<&Made>>::new();
    for it in &made {
        let site = (it.write.stop.line, it.write.variable, it.edit.path.len());
        lines.entry(site).or_default().push(it);
    }
    let first_kept = |of_line: Vec<_>| {
        let kind = Kind::of(run, &of_line).filter(|kind| wanted.contains(kind))?;
        let kept = of_line.into_iter().filter_map(|it: &Made| {
            let due = due(run, it, kind, &onward)?;
            let (Due::NextRound(step) | Due::AfterReturn(step)) = due;
            let is_kept = step < run.steps && it.undone.is_none_or(|undone| undone > step);
            is_kept.then_some(((step, it.write.step, &it.edit.path), it, kind, due))
        });
        kept.min_by_key(|it| it.0)
    };
    let (_, made, kind, due) = (lines.into_values().filter_map(first_kept))
        .min_by_key(|it| (it.0, it.1.write.variable))?;
    seen(run, made, kind, due)
}

/// `onward` has each step at which the search turns to a new choice.
fn due(run: &Run, made: &Made, kind: Kind, onward: &[usize]) -> Option<Due> {
    let (owner, write) = (run.call(made.owner), made.write);
    if let Some((round, Some(next))) = run.choice_at(made.owner, write.step)
        && made.since < round.start
        && (kind != Kind::Choice || run.edits(write).len() > 1)
    {
        return Some(Due::NextRound(next.start));
    }
    if made.since >= owner.first || owner.end != End::Returned {
        return None;
    }
    // A search that stops at its first solution rightly leaves that solution's marks.
    let next = onward.get(onward.partition_point(|&it| it <= owner.last));
    let end = (!run.found_something(made.owner)).then_some(run.steps - 1);
    next.copied()
        .or(end.filter(|&end| end >= owner.last))
        .map(Due::AfterReturn)
}

fn seen(run: &Run, made: &Made, kind: Kind, due: Due) -> Option<Seen> {
    let Made { write, edit, .. } = made;
    let (call, line) = (run.index.written(made.owner), write.stop.line);
    let (entry, before, after) = match kind {
        Kind::Parameter | Kind::Level => {
            let name = run.name(write.variable?).to_owned();
            (name, Some(write.before), Some(write.after))
        }
        _ => (run.entry(write, edit)?.text, edit.before, edit.after),
    };
    let change = match [before, after].map(|it| it.map(|it| run.index.brief(it))) {
        [Some(before), Some(after)] => {
            msg!(
                "suspicion.change.set",
                entry = entry,
                before = before,
                after = after
            )
        }
        [Some(item), None] => msg!("suspicion.change.taken", entry = entry, item = item),
        [None, item] => {
            let item = added_letters(run, made).or(item)?;
            msg!("suspicion.change.added", entry = entry, item = item)
        }
    };
    Some(write.stop.saw(match due {
        Due::NextRound(_) => msg!(
            "suspicion.seen.kept-in-loop",
            call = call,
            line = line,
            change = change
        ),
        Due::AfterReturn(_) => msg!(
            "suspicion.seen.kept",
            call = call,
            line = line,
            change = change
        ),
    }))
}

/// The edit of a text that has grown has the whole of it.
fn added_letters(run: &Run, Made { write, edit, .. }: &Made) -> Option<String> {
    match run.value(run.entry(write, edit)?.container?) {
        Value::Text(text) => Some(shortened(&format!("{:?}", text.get(*edit.path.last()?..)?))),
        _ => None,
    }
}
