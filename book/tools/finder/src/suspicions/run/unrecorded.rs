//! The tests whose outcome a Recording does not give, as inside a `try`, or with a closure in
//! their head. A rule proves nothing, so it can go by the line at which the call stopped next.

use super::Run;
use super::text::Text;
use queens_code::source::{Part, Role};
use queens_recorder::{Condition, ConditionKind, Event, Recording};
use std::ops::RangeInclusive;

pub struct Unrecorded {
    pub condition: Condition,
    /// The lines of what runs if it holds.
    body: RangeInclusive<u32>,
}

pub fn all(recording: &Recording, text: &Text) -> Vec<Unrecorded> {
    let root = text.source.root();
    let heads = root.all(Role::If).chain(root.all(Role::Loop));
    let is_recorded = |it: &Part| {
        let mut known = recording.conditions.iter();
        known.any(|known| known.line as usize == it.line())
    };
    heads.filter(|it| !is_recorded(it)).filter_map(of).collect()
}

fn of(part: Part) -> Option<Unrecorded> {
    let items = part.field("value").or(part.field("right"));
    let (kind, head, body) = match (part.role(), items) {
        (Role::If, _) => (ConditionKind::If, part.field("condition")?, "consequence"),
        (_, Some(items)) => (ConditionKind::Each, items, "body"),
        (_, None) => (ConditionKind::While, part.field("condition")?, "body"),
    };
    let statements = part.field(body)?.statements();
    let body = statements.first()?.line() as u32..=statements.last()?.last_line() as u32;
    let (line, text) = (part.line() as u32, head.text());
    // The rounds of a loop on one line cannot be told apart.
    (kind == ConditionKind::If || *body.start() > line).then_some(Unrecorded {
        condition: Condition { line, kind, text },
        body,
    })
}

/// If this step shows how one of `all` came out: its position there, and whether it held.
pub fn outcome(run: &Run, all: &[Unrecorded], step: usize, event: Event) -> Option<(usize, bool)> {
    let next = match event {
        Event::Line(line) => Some(line),
        Event::Return(_) => None,
        _ => return None,
    };
    let lines = &run.call(run.index.call_at(step)?).lines;
    let earlier = &lines[..lines.partition_point(|it| it.0 < step)];
    let mut earlier = earlier.iter().rev().map(|it| it.1);
    let (last, before) = (earlier.next()?, earlier.next());
    all.iter().enumerate().find_map(|(at, it)| {
        let head = it.condition.line..*it.body.start();
        let has_left_head = match head.is_empty() {
            // The second stop on such a line is in its body.
            true => last == head.start && before != Some(last),
            false => head.contains(&last) && !next.is_some_and(|it| head.contains(&it)),
        };
        has_left_head.then(|| (at, next.is_some_and(|line| it.body.contains(&line))))
    })
}
