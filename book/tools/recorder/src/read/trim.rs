//! Leaves out of a Recording what nobody would step through.

use crate::{Change, Event, RecordedStep, Recording, ValueId};

/// Keeps the first steps. The tables are in order of first use, so their ends go too.
pub fn keep(recording: &mut Recording, length: usize) {
    recording.is_cut |= length < recording.order.len();
    recording.order.truncate(length);
    let steps = recording.order.iter().max().map_or(0, |last| last + 1);
    recording.steps.truncate(steps as usize);
    let changes = recording.steps.iter().flat_map(|step| &step.changes);
    let last = changes.fold(0, |last, change| match *change {
        Change::Aliases { aliases, .. } => last.max(aliases),
        _ => last,
    });
    recording.aliases.truncate(last + 1);
}

/// Goes back to where the last exception was thrown, and keeps what was printed since.
pub fn unwind(recording: &mut Recording) {
    let thrown = recording.run().rev();
    let thrown = thrown.take_while(|step| step.event == Event::Throw).count();
    let last = recording.order.len().checked_sub(thrown + 1);
    let Some(last) = last.filter(|_| thrown > 0) else {
        return;
    };
    let mut step = recording.steps[recording.order[last] as usize].clone();
    let later = recording.run().skip(last + 1).flat_map(|it| &it.changes);
    (step.changes).extend(later.filter(|change| matches!(change, Change::Print(_))));
    recording.order.truncate(last);
    let known = recording.steps.iter().position(|known| *known == step);
    let id = known.unwrap_or(recording.steps.len());
    recording.steps.extend(known.is_none().then_some(step));
    recording.order.push(id as u32);
}

/// Drops the values that no step has, and with them the heap's references.
pub fn drop_unused_values(recording: &mut Recording) {
    let steps = recording.steps.iter_mut().flat_map(values_of);
    let mut used: Vec<_> = steps.chain(&mut recording.result).collect();
    let mut is_used = vec![false; recording.values.len()];
    used.iter().for_each(|value| is_used[**value] = true);
    for (id, value) in recording.values.iter().enumerate().rev() {
        if is_used[id] {
            value
                .parts()
                .into_iter()
                .for_each(|part| is_used[part] = true);
        }
    }
    let mut new_ids = Vec::new();
    for (mut value, is_used) in std::mem::take(&mut recording.values)
        .into_iter()
        .zip(is_used)
    {
        new_ids.push(recording.values.len());
        if is_used {
            value
                .parts_mut()
                .into_iter()
                .for_each(|part| *part = new_ids[*part]);
            recording.values.push(value);
        }
    }
    used.iter_mut().for_each(|value| **value = new_ids[**value]);
}

fn values_of(step: &mut RecordedStep) -> impl Iterator<Item = &mut ValueId> {
    let given = match &mut step.event {
        Event::Return(Some(value)) | Event::Yield(value) => Some(value),
        _ => None,
    };
    let changed = step.changes.iter_mut().filter_map(|change| match change {
        Change::Set { value, .. } | Change::Object { value, .. } | Change::Print(value) => {
            Some(value)
        }
        Change::Forget(_) | Change::Tested { .. } | Change::Aliases { .. } => None,
    });
    given.into_iter().chain(changed)
}
