//! A list that was saved without a copy. The two programs then have equal values until it is
//! changed, so they part in another call than the one that holds the mistake.

use super::Walk;
use crate::faults::Place;
use crate::index::{CallId, Index};
use queens_recorder::{Change, Held, ObjectId, Replay, VariableId};

pub struct Saved {
    pub place: Place,
    /// The variable that was saved, and the one that it was saved in.
    pub list: String,
    pub name: String,
}

/// If, as a call ends, a variable has in it what another variable holds, and its counterpart in
/// the right program has no such thing.
pub fn saved(walk: &Walk, own: CallId, right: CallId, variable: VariableId) -> Option<Saved> {
    let (index, recording) = (walk.own, walk.own.recording);
    let &(_, theirs) = walk
        .pair(own)
        .variables
        .iter()
        .find(|it| it.0 == variable)?;
    let (outer, list, inner) = shared_at_end(index, own, variable)?;
    if shared_at_end(walk.right, right, theirs).is_some() {
        return None;
    }
    // Back through what was said of its aliases, to the first that had this one.
    let said = (0..=index.calls[own].last).rev().filter_map(|step| {
        let changes = &recording.steps[recording.order[step] as usize].changes;
        changes.iter().rev().find_map(|change| match *change {
            Change::Aliases { object, aliases } if object == outer => Some((step, aliases)),
            _ => None,
        })
    });
    let has_it = |it: &(usize, usize)| {
        recording.aliases[it.1]
            .iter()
            .any(|it| it.object == Some(inner))
    };
    let step = said.take_while(has_it).last()?.0.checked_sub(1)?;
    let call = index
        .call_at(step)
        .filter(|&it| step >= index.calls[own].first && index.calls[it].last > step)?;
    let name = |variable: VariableId| recording.variables[variable].name.clone();
    Some(Saved {
        place: Place {
            step,
            line: index.line_at(step),
            call: Some(call),
        },
        list: name(list),
        name: name(variable),
    })
}

/// The object in a variable, with an argument or a shared variable whose object is inside it.
fn shared_at_end(
    index: &Index,
    id: CallId,
    variable: VariableId,
) -> Option<(ObjectId, VariableId, ObjectId)> {
    let (mut replay, call) = (Replay::new(index.recording), &index.calls[id]);
    while replay.taken <= call.last {
        replay.advance()?;
    }
    let visible = || {
        replay
            .frames
            .last()
            .into_iter()
            .flat_map(|it| &it.variables)
            .chain(&replay.shared)
    };
    let Held::Object(outer) = visible().find(|it| it.0 == variable)?.1 else {
        return None;
    };
    let mut inside = replay.aliases(outer).iter().filter_map(|it| it.object);
    inside.find_map(|inner| {
        let is_given = |id| {
            call.arguments
                .iter()
                .chain(&*call.shared)
                .any(|it| it.0 == id)
        };
        let holder = visible().find(|it| it.1 == Held::Object(inner) && is_given(it.0))?;
        Some((outer, holder.0, inner))
    })
}
