//! Which cases to keep, when there are more than a page can hold.

use super::cases::Case;
use super::clues;
use super::plan::{Plan, PlanNode};
use crate::index::{CallId, Index};
use queens_recorder::Value;
use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

/// More calls than this would not be checked by hand.
const MOST_GROUPS: usize = 12;

/// The items of values that all the questions may hold together: a few hundred kilobytes of page.
const ROOM: usize = 60_000;

/// A question's own words take as much room as this many items.
const SENTENCE: usize = 30;

/// The cases that are kept, in their order, and the plan whose nodes they are. `first` always are.
pub fn plan(
    index: &Index,
    cases: &[Case],
    first: &[usize],
    nearness: &[u32],
    pointed: &[u32],
) -> (Vec<usize>, Plan) {
    let program = cases.len() - 1;
    let wrong = clues::whole_run(index, cases).unwrap_or(program);
    let is_kept = fitting(cases, &[first, &[wrong, program]].concat());
    let kept: Vec<usize> = (0..cases.len()).filter(|&at| is_kept[at]).collect();
    let node_of = |at: usize| kept.partition_point(|&it| it < at);

    // The calls that lead down to one of the first may be left out. It then goes under the nearest that is kept.
    let mut strays: Vec<Vec<usize>> = Vec::new();
    for case in cases {
        let left_out = case.made.iter().filter(|&&it| !is_kept[it]);
        let is_under = |it: usize, at| cases[it].made.contains(at) || strays[it].contains(at);
        let is_stray = |at| !case.made.contains(at) && left_out.clone().any(|&it| is_under(it, at));
        strays.push(first.iter().filter(|&at| is_stray(at)).copied().collect());
    }
    let node = |&at: &usize| {
        let (case, call) = (&cases[at], cases[at].call.map(|it| &index.calls[it]));
        let made = case.made.iter().chain(&strays[at]).copied();
        PlanNode {
            made: made.filter(|&it| is_kept[it]).map(node_of).collect(),
            is_whole: case.made.iter().all(|&it| is_kept[it])
                && (at < program || !index.recording.is_cut),
            lines: case.lines.clone(),
            start: call.map_or(0, |it| it.first),
            size: call.map_or(index.calls.len() + 1, |it| it.size),
            nearness: nearness[at],
        }
    };
    let plan = Plan {
        nodes: kept.iter().map(node).collect(),
        wrong: node_of(wrong),
        lines: clues::lines(cases, nearness, pointed),
    };
    (kept, plan)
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
/// But a call that is nearer to the fault goes before any other.
pub fn smallest_of_groups(index: &Index, cases: &[Case], nearness: &[u32]) -> Vec<usize> {
    let recording = index.recording;
    let calls = cases.iter().enumerate();
    let mut calls = Vec::from_iter(calls.filter_map(|(at, case)| Some((at, case.call?))));
    let is_recursive = |id: CallId| recording.functions[index.calls[id].function].is_recursive();
    let recursive = calls.iter().filter(|it| is_recursive(it.1));
    let is_in_recursion = beneath(cases, recursive.map(|it| it.0));
    calls.sort_by_key(|&(at, id)| {
        (
            Reverse(nearness[at]),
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

/// Some cases, and then those beneath each of them, level by level.
fn fitting(cases: &[Case], starts: &[usize]) -> Vec<bool> {
    let mut is_kept = vec![false; cases.len()];
    starts.iter().for_each(|&at| is_kept[at] = true);
    let mut room = ROOM;
    for &start in starts {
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
