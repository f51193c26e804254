//! Which cases to ask about first, and which to keep at all.

use super::cases::Case;
use super::walk::{Plan, PlanNode};
use crate::index::{Call, CallId, Index, Piece};
use queens_recorder::Value;
use std::collections::{HashSet, VecDeque};

/// Halving finds one call among thousands in about this many questions, so more groups than
/// this would only delay it.
const MOST_GROUPS: usize = 12;

/// The items of values that all the questions may hold together: a few hundred kilobytes of page.
const ROOM: usize = 60_000;

/// A question's own words take as much room as this many items.
const SENTENCE: usize = 30;

/// The cases that are kept, in their order, and the plan whose nodes they are.
pub fn plan(index: &Index, cases: &[Case], near: &[usize]) -> (Vec<usize>, Plan) {
    let is_near = beneath(cases, near.iter().copied());
    let (mut first, others) = smallest_of_groups(index, cases, &is_near)
        .into_iter()
        .partition::<Vec<_>, _>(|&at| is_near[at]);
    if cases[cases.len() - 1].made.len() > 1 {
        // If the call before the fault is wrong, nothing else of the program need be asked about.
        let last = near.last().filter(|it| !first.contains(it));
        first.extend(last);
    }
    first.extend(others);
    let is_kept = fitting(cases, &first);
    let kept: Vec<usize> = (0..cases.len()).filter(|&at| is_kept[at]).collect();
    let nodes_of =
        |cases: &[usize]| Vec::from_iter(cases.iter().filter_map(|at| kept.binary_search(at).ok()));
    let node = |&at: &usize| PlanNode {
        made: nodes_of(&cases[at].made),
        is_whole: cases[at].made.iter().all(|&it| is_kept[it]),
    };
    let mut nodes: Vec<PlanNode> = kept.iter().map(node).collect();
    let first = nodes_of(&first);
    let program = &mut nodes[kept.len() - 1];
    program.is_whole &= !index.recording.is_cut;
    if kept.len() < cases.len() {
        // The calls that lead down to them may be among those left out.
        program.made.extend(&first);
    }
    (kept, Plan { nodes, first })
}

/// The cases of the outermost calls that ran between the last whole line of output and a step.
/// A program may do several things in turn, and the others are less likely to be at fault.
pub fn leading_to(index: &Index, case_of: &[Option<usize>], step: usize) -> Vec<usize> {
    let ends_line = |it: &&Piece| it.step < step && index.printed[it.text.clone()].ends_with('\n');
    let since = index.pieces.iter().rfind(ends_line).map_or(0, |it| it.step);
    let is_near = |call: &Call| {
        let is_outermost = call.parent.is_none_or(|it| case_of[it].is_none());
        is_outermost && call.first <= step && call.last > since
    };
    let calls = index.calls.iter().zip(case_of);
    calls
        .filter(|it| is_near(it.0))
        .filter_map(|it| *it.1)
        .collect()
}

/// Whether each case is among some, or beneath one of them.
fn beneath(cases: &[Case], some: impl Iterator<Item = usize>) -> Vec<bool> {
    let mut is_beneath = vec![false; cases.len()];
    some.for_each(|at| is_beneath[at] = true);
    for (at, case) in cases.iter().enumerate().rev() {
        for &made in &case.made {
            is_beneath[made] |= is_beneath[at];
        }
    }
    is_beneath
}

/// Calls are in one group if they went the same way through the same function. Base cases come
/// first, and last whatever has no part in a recursion, such as the building of its input.
/// But a call that is near the fault goes before any that is not.
fn smallest_of_groups(index: &Index, cases: &[Case], is_near: &[bool]) -> Vec<usize> {
    let recording = index.recording;
    let calls = cases.iter().enumerate();
    let mut calls = Vec::from_iter(calls.filter_map(|(at, case)| Some((at, case.call?))));
    let is_recursive = |id: CallId| recording.functions[index.calls[id].function].is_recursive();
    let recursive = calls.iter().filter(|it| is_recursive(it.1));
    let is_in_recursion = beneath(cases, recursive.map(|it| it.0));
    calls.sort_by_key(|&(at, id)| {
        (
            !is_near[at],
            !is_in_recursion[at],
            index.calls[id].size,
            cases[at].items,
        )
    });
    let mut groups = HashSet::new();
    calls.retain(|&(at, id)| {
        let call = &index.calls[id];
        // One line can go two ways, as `return a && b` and `return n ? f(n - 1) : 0` do.
        let truth = (call.result).filter(|&it| matches!(recording.values[it], Value::Bool(_)));
        let way = (&cases[at].lines, cases[at].made.is_empty(), truth);
        groups.insert((call.function, way))
    });
    calls.iter().take(MOST_GROUPS).map(|it| it.0).collect()
}

/// The first cases and the program, and then those beneath each of them, level by level.
fn fitting(cases: &[Case], first: &[usize]) -> Vec<bool> {
    let starts = || first.iter().copied().chain([cases.len() - 1]);
    let mut is_kept = vec![false; cases.len()];
    starts().for_each(|at| is_kept[at] = true);
    let mut room = ROOM;
    for start in starts() {
        let mut waiting = VecDeque::from([start]);
        while let Some(at) = waiting.pop_front() {
            for &made in &cases[at].made {
                let left = room.checked_sub(cases[made].items.saturating_add(SENTENCE));
                if let Some(left) = left.filter(|_| !is_kept[made]) {
                    (is_kept[made], room) = (true, left);
                    waiting.push_back(made);
                }
            }
        }
    }
    is_kept
}
