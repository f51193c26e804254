//! What a call saved without copying it. The values look right as it returns, and are spoiled
//! later, so a question about values alone would clear the call that holds the mistake.

use crate::index::{CallId, Index};
use queens_recorder::{Held, Replay, Scope, VariableId};
use std::collections::HashMap;

/// As a call ended, the item at `position` in `list` was the very object that `original` holds.
pub struct Uncopied {
    pub list: VariableId,
    pub position: usize,
    pub original: VariableId,
}

/// Of the lists that these calls changed. An original is an argument, or shared.
pub fn of(index: &Index, calls: impl Iterator<Item = CallId>) -> HashMap<CallId, Vec<Uncopied>> {
    let mut calls = Vec::from_iter(calls.filter(|&it| !index.calls[it].changes.is_empty()));
    calls.sort_by_key(|&it| index.calls[it].last);
    let mut replay = Replay::new(index.recording);
    let mut found: HashMap<CallId, Vec<Uncopied>> = HashMap::new();
    for id in calls {
        let call = &index.calls[id];
        while replay.taken <= call.last && replay.advance().is_some() {}
        let own = replay
            .frames
            .last()
            .into_iter()
            .flat_map(|it| &it.variables);
        let is_local =
            |it: VariableId| matches!(index.recording.variables[it].scope, Scope::Local(_));
        let objects = own
            .chain(&replay.shared)
            .filter_map(|&(variable, held)| match held {
                Held::Object(object) if !is_local(variable) => Some((variable, object)),
                _ => None,
            });
        let is_changed = |it: &(VariableId, _)| call.changes.iter().any(|c| c.variable == it.0);
        for (list, object) in objects.clone().filter(is_changed) {
            for alias in replay.aliases(object) {
                let original = objects.clone().find(|it| Some(it.1) == alias.object);
                if let (Some((original, _)), Some([position])) =
                    (original, alias.places.last().map(Vec::as_slice))
                {
                    found.entry(id).or_default().push(Uncopied {
                        list,
                        position: *position,
                        original,
                    });
                }
            }
        }
    }
    found
}
