//! The changes that are made ahead of a recursive call, each with the step that undid it.

use crate::index::CallId;
use crate::suspicions::run::{Edit, Place, Run, Write};
use queens_recorder::{ConditionKind, Scope};
use std::collections::HashMap;

pub struct Made<'a> {
    pub write: &'a Write,
    pub edit: Edit,
    /// The recursive call that made it, itself or through a helper.
    pub owner: CallId,
    /// The step since which what was changed has been there.
    pub since: usize,
    /// Whether the owner did go on to make a recursive call. A leaf marks its square too.
    pub is_followed: bool,
    pub undone: Option<usize>,
}

pub fn all<'a>(run: &'a Run) -> Vec<Made<'a>> {
    let mut made: Vec<Made> = Vec::new();
    // By place and by cell, the changes that still stand, the latest last.
    let mut standing = HashMap::<Place, HashMap<Vec<usize>, Vec<usize>>>::new();
    // The changes to objects, by the variable that they were made through, and by their owner.
    let mut through = HashMap::<_, Vec<usize>>::new();
    for write in &run.writes {
        let ahead = ahead_of_call(run, write);
        // `path = path[:-1]` undoes a change by putting another list in its place.
        if let Place::Variable(variable, _) = write.place {
            let made_through = through.remove(&(variable, run.owners[write.stop.call]));
            for at in made_through.into_iter().flatten() {
                made[at].undone.get_or_insert(write.step);
            }
        }
        if ahead.is_none() && !standing.contains_key(&write.place) {
            continue;
        }
        let cells = standing.entry(write.place).or_default();
        for edit in run.edits(write) {
            let is_undone =
                |it: &Made| edit.after == it.edit.before || write.stop.line != it.write.stop.line;
            let cell = cells.entry(edit.path.clone()).or_default();
            if let Some(mut undone) = cell.pop_if(|&mut it| is_undone(&made[it])) {
                // A pop is meant for the call's own push, though it may take off what a callee left.
                if edit.after.is_none() && run.owners[write.stop.call] != Some(made[undone].owner) {
                    let is_own = |&it: &usize| {
                        Some(made[it].owner) == run.owners[write.stop.call]
                            && made[it].edit.before.is_none()
                            && made[it].write.stop.line != made[undone].write.stop.line
                    };
                    let own = cells.values().flatten().copied().filter(is_own).max();
                    undone = own.unwrap_or(undone);
                }
                made[undone].undone.get_or_insert(write.step);
            } else if let Some((owner, since)) = ahead {
                cell.push(made.len());
                if let (Place::Object(_), Some(variable)) = (write.place, write.variable) {
                    through
                        .entry((variable, Some(owner)))
                        .or_default()
                        .push(made.len());
                }
                made.push(Made {
                    write,
                    edit,
                    owner,
                    since,
                    is_followed: (run.inner[owner].last())
                        .is_some_and(|&it| run.call(it).first >= write.step),
                    undone: None,
                });
            }
        }
    }
    made
}

/// The owner of a write that a recursive call may be meant to see, and since when its place has been there.
fn ahead_of_call(run: &Run, write: &Write) -> Option<(CallId, usize)> {
    let (call, step) = (write.stop.call, write.step);
    let owner = run.owners[call]?;
    let since = match run.recording.variables[write.variable?].scope {
        Scope::Shared => 0,
        // While a generator waits, nothing may hold its list, which then comes back as a new one.
        _ if !run.call(owner).yields.is_empty() => return None,
        Scope::Argument(_) if call == owner || write.since < run.call(call).first => write.since,
        _ => return None,
    };
    // What the head of a loop does is its counting.
    let mut tests = run.tests_of(call, step - 1, step);
    if tests.any(|it| run.conditions[it.condition].kind != ConditionKind::If) {
        return None;
    }
    let is_ahead = |&inner: &CallId| run.call(inner).first >= step;
    let is_ahead = match run.choice_at(owner, step) {
        Some((round, _)) => run.inner_in(round).first().is_none_or(is_ahead),
        None => run.inner[owner].last().is_none_or(is_ahead),
    };
    is_ahead.then_some((owner, since))
}
