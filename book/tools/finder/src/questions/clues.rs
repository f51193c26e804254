//! What the run tells before any question is asked.

use super::cases::Case;
use super::plan::NEAREST;
use crate::index::Index;
use crate::model::{Fault, Kind};
use std::collections::BTreeMap;

/// A line that a fault or a suspicion names is this many times as likely as another.
const POINTED: u32 = 4;

/// For each case. A program may do several things in turn: a call that began after the fault
/// did not cause it, and one that was followed by right output probably did not.
pub fn nearness(
    index: &Index,
    cases: &[Case],
    case_of: &[Option<usize>],
    fault: Option<&Fault>,
) -> Vec<u32> {
    let mut of_cases = vec![if fault.is_some() { 1 } else { NEAREST }; cases.len()];
    // The program's own lines mostly define things, and pass them on.
    of_cases[cases.len() - 1] = NEAREST / 3;
    let Some(fault) = fault else {
        return of_cases;
    };
    // Where a result was judged, nothing is known of what was printed.
    let is_in_output = fault.kind == Kind::WrongOutput && index.recording.result.is_none();
    let pieces = index.pieces.iter().filter(|it| it.step < fault.event);
    let right = pieces.filter(|it| is_in_output && index.printed[it.text.clone()].ends_with('\n'));
    let right_lines = Vec::from_iter(right.map(|it| it.step));
    let is_waiting = |id: usize| {
        let call = &index.calls[id];
        case_of[id].is_none() || (call.first..=call.last).contains(&fault.event)
    };
    let mut of_calls: Vec<u32> = Vec::new();
    for (id, call) in index.calls.iter().enumerate() {
        let since = right_lines.len() - right_lines.partition_point(|&it| it <= call.last);
        of_calls.push(match call.parent {
            Some(parent) if !is_waiting(parent) => of_calls[parent],
            _ if call.first > fault.event || since > 0 && !call.pieces.is_empty() => 1,
            _ => NEAREST >> since.min(3),
        });
        if let Some(case) = case_of[id] {
            of_cases[case] = of_cases[case].max(of_calls[id]);
        }
    }
    of_cases
}

/// Each line that ran is as likely as the nearest call that ran it.
pub fn lines(cases: &[Case], nearness: &[u32], pointed: &[u32]) -> Vec<(u32, u32)> {
    let mut weights = BTreeMap::new();
    for (case, &nearness) in cases.iter().zip(nearness) {
        for &line in &case.lines {
            let times = if pointed.contains(&line) { POINTED } else { 1 };
            let weight = weights.entry(line).or_insert(0);
            *weight = (nearness * times).max(*weight);
        }
    }
    weights.into_iter().collect()
}

/// The case that is the whole run, if the reader asked for one call and nothing else had a part
/// in it. To say that the answer is wrong is then to say that this call is.
pub fn whole_run(index: &Index, cases: &[Case]) -> Option<usize> {
    let recording = index.recording;
    let [only] = cases[cases.len() - 1].made[..] else {
        return None;
    };
    let id = cases[only].call?;
    let mut outermost = (0..index.calls.len()).filter(|&it| index.calls[it].parent.is_none());
    let is_something = |value: &usize| !recording.values[*value].is_nothing();
    let is_all = recording.call.is_some()
        && recording.is_finished()
        && outermost.all(|it| it == id || index.is_top_level(it))
        && index.calls[id].parent.is_none()
        && index.calls[id].result.filter(is_something) == recording.result.filter(is_something)
        && index.printed_by(id) == index.printed
        && cases[only].given.is_empty();
    is_all.then_some(only)
}
