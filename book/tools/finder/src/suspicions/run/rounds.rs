//! Every test of a condition, and the rounds of each loop.

use super::unrecorded::{self, Unrecorded};
use super::{Run, Stop};
use crate::index::CallId;
use queens_recorder::{Change, ConditionKind, Event};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub stop: Stop,
    /// The step at which its outcome is known.
    pub step: usize,
    pub condition: usize,
    pub held: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub call: CallId,
    /// The loop's test, and its lines.
    pub condition: usize,
    pub lines: RangeInclusive<u32>,
    /// How many rounds came before it, since the loop began.
    pub earlier: usize,
    /// Whether the loop is the innermost round a recursive call, so that it goes through a search's choices.
    pub is_choice: bool,
    /// Whether it is inside another loop of its call.
    pub is_nested: bool,
    /// Its first step, and the first that is not its own.
    pub start: usize,
    pub end: usize,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Another round came next.
    Again,
    /// The loop's test ended the loop.
    Done,
    /// A `return` or a `break` did.
    Left,
    /// The run ended in it, or an exception went through it.
    Unfinished,
}

pub fn of(run: &Run, unrecorded: &[Unrecorded]) -> (Vec<Round>, Vec<Test>) {
    let conditions = &run.conditions;
    let loops = loops(run);
    let (mut rounds, mut tests) = (Vec::<Round>::new(), Vec::new());
    // By call, the rounds that it is in, the innermost last.
    let mut open = vec![Vec::<usize>::new(); run.index.calls.len()];
    for (step, recorded) in run.recording.run().take(run.steps).enumerate() {
        let close = |round: &mut Round, exit| (round.end, round.exit) = (step, exit);
        let told = recorded.changes.iter().filter_map(|change| match *change {
            Change::Tested { condition, held } => Some((condition, held)),
            _ => None,
        });
        let untold = unrecorded::outcome(run, unrecorded, step, recorded.event)
            .map(|(at, held)| (run.recording.conditions.len() + at, held));
        for (condition, held) in told.chain(untold) {
            let Some(stop) = run.doer(step, recorded.event) else {
                continue;
            };
            tests.push(Test {
                stop,
                step,
                condition,
                held,
            });
            if conditions[condition].kind == ConditionKind::If {
                continue;
            }
            let (open, mut earlier) = (&mut open[stop.call], 0);
            if let Some(at) = open
                .iter()
                .position(|&it| rounds[it].condition == condition)
            {
                earlier = rounds[open[at]].earlier + 1;
                let exit = if held { Exit::Again } else { Exit::Done };
                close(&mut rounds[open[at]], exit);
                let inside = open.drain(at..).skip(1);
                inside.for_each(|it| close(&mut rounds[it], Exit::Left));
            }
            if held {
                let (lines, is_choice) = loops[condition].clone();
                rounds.push(Round {
                    call: stop.call,
                    condition,
                    lines,
                    earlier,
                    is_choice: is_choice && run.owners[stop.call] == Some(stop.call),
                    is_nested: !open.is_empty(),
                    start: step,
                    end: run.steps,
                    exit: Exit::Unfinished,
                });
                open.push(rounds.len() - 1);
            }
        }
        let Some(open) = run.index.call_at(step).map(|call| &mut open[call]) else {
            continue;
        };
        while let Some(round) = open.last().map(|&it| &mut rounds[it]) {
            match recorded.event {
                Event::Line(line) if !round.lines.contains(&line) => close(round, Exit::Left),
                Event::Return(_) => close(round, Exit::Left),
                Event::Throw => close(round, Exit::Unfinished),
                _ => break,
            }
            open.pop();
        }
    }
    (rounds, tests)
}

/// By condition, the lines of its loop, and whether its rounds are choices.
fn loops(run: &Run) -> Vec<(RangeInclusive<u32>, bool)> {
    let made = run
        .inner
        .iter()
        .flatten()
        .filter_map(|&it| run.call(it).from_line);
    let calls = BTreeSet::from_iter(made.chain(run.text.recursive_calls.iter().map(|it| it.0)));
    // `for board in boards(row + 1)` is not the loop that makes the call.
    let has_call = |lines: &RangeInclusive<u32>| {
        let body = (lines.start() + 1).min(*lines.end())..=*lines.end();
        calls.range(body).next().is_some()
    };
    let conditions = run.conditions.iter();
    let all: Vec<_> = conditions
        .map(|it| match it.kind {
            ConditionKind::If => (it.line..=it.line, false),
            _ => (run.text.loop_at(it.line), true),
        })
        .map(|(lines, is_loop)| (is_loop && has_call(&lines), lines))
        .collect();
    let is_innermost = |lines: &RangeInclusive<u32>| {
        let is_inside =
            |it: &RangeInclusive<u32>| it.start() > lines.start() && it.end() <= lines.end();
        !all.iter().any(|(has_call, it)| *has_call && is_inside(it))
    };
    (all.iter())
        .map(|(has_call, lines)| (lines.clone(), *has_call && is_innermost(lines)))
        .collect()
}
