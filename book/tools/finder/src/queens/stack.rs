//! A search with no recursion keeps its own stack: a row number, or a list, that goes up and down
//! by one. Each step up is read as a call, and each step down as a return.

use super::calls::{Call, Calls, MOST_FUNCTIONS, Variables};
use super::source::height;
use queens_recorder::{Change, Event, Recording, Replay, VariableId};
use std::collections::BTreeMap;

/// One tree for each variable that might be such a stack.
pub fn of_loops(recording: &Recording) -> Vec<Calls<'_>> {
    // Each one's last height, whether it has ever gone down, and whether it has ever jumped.
    let mut seen: BTreeMap<VariableId, (i64, bool, bool)> = BTreeMap::new();
    for &change in recording.run().flat_map(|step| &step.changes) {
        if let Change::Set {
            variable, value, ..
        } = change
            && let Some(now) = height(&recording.values[value])
        {
            let (last, has_fallen, has_jumped) =
                seen.entry(variable).or_insert((now, false, false));
            *has_fallen |= now < *last;
            *has_jumped |= now.abs_diff(*last) > 1;
            *last = now;
        }
    }
    let stacks = seen
        .into_iter()
        .filter(|&(_, (_, has_fallen, has_jumped))| has_fallen && !has_jumped);
    stacks
        .filter_map(|(stack, _)| calls(recording, stack))
        .take(MOST_FUNCTIONS)
        .collect()
}

fn calls(recording: &Recording, stack: VariableId) -> Option<Calls<'_>> {
    let mut replay = Replay::new(recording);
    let (mut all, mut running): (Vec<Call>, Vec<usize>) = Default::default();
    // The stack's first height, and the frame that moves it: its place and its function.
    let mut owner = None;
    while let Some(step) = replay.advance() {
        let (now, frames) = (replay.taken - 1, replay.frames.len());
        let moved = step.changes.iter().find_map(|change| match *change {
            Change::Set {
                variable, value, ..
            } if variable == stack => height(&recording.values[value]),
            _ => None,
        });
        let doer = frames - usize::from(matches!(step.event, Event::Call(_)) && frames > 1);
        let function = replay.frames.last()?.function;
        let Some((bottom, own, _)) = owner.or(moved.map(|first| (first, frames, function))) else {
            continue;
        };
        owner = owner.or(Some((bottom, own, function)));
        if let Some(&call) = running.last() {
            step.changes
                .iter()
                .for_each(|&it| all[call].note(recording, now, it, doer == own));
        }
        let depth = moved.map_or(running.len() as i64, |it| {
            it.saturating_sub(bottom).saturating_add(1)
        });
        if depth < running.len() as i64 {
            all[running.pop()?].end = Some(now - 1);
        } else if depth > running.len() as i64 {
            let held = replay
                .frames
                .get(own - 1)?
                .variables
                .iter()
                .chain(&replay.shared);
            let given: Variables = held.map(|&(id, held)| (id, replay.value(held))).collect();
            let (call, parent) = (all.len(), running.last().copied());
            parent.inspect(|&parent| all[parent].children.push(call));
            all.push(Call {
                number: call + 1,
                parent,
                start: now,

                given,
                ..Call::default()
            });
            running.push(call);
        }
        match (step.event, running.last()) {
            (_, None) => break,
            (Event::Line(line), Some(&call)) if frames == own => all[call].lines.push((now, line)),
            (event, _) if event.ends_frame() && frames == own => {
                running.iter().for_each(|&call| all[call].end = Some(now));
                break;
            }
            _ => {}
        }
    }
    Some(Calls {
        recording,
        function: owner?.2,
        has_frames: false,
        all,
    })
}
