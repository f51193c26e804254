//! A reader who answers questions about a mutant's calls, and is never wrong.

use queens_finder::index::{CallId, Index};
use queens_finder::questions::Answer;
use queens_recorder::{FunctionId, ValueId, VariableId};
use std::collections::HashMap;

pub struct Reader<'a> {
    mutant: &'a Index<'a>,
    edited: FunctionId,
    /// What the original's calls did, by what they were given.
    known: HashMap<String, String>,
}

impl<'a> Reader<'a> {
    pub fn new(mutant: &'a Index<'a>, edited: FunctionId, original: &Index) -> Reader<'a> {
        let calls = 0..original.calls.len();
        Reader {
            mutant,
            edited,
            known: calls
                .map(|it| (given(original, it), did(original, it)))
                .collect(),
        }
    }

    /// A call that never got to the edit is right, and so is one that did as the original does.
    /// Of one that the original never makes, this reader is not sure, though a real one might be.
    pub fn answer(&self, call: CallId) -> Answer {
        match self.known.get(&given(self.mutant, call)) {
            _ if !self.reaches_the_edit(call) => Answer::Yes,
            Some(right) if *right == did(self.mutant, call) => Answer::Yes,
            Some(_) => Answer::No,
            None => Answer::NotSure,
        }
    }

    fn reaches_the_edit(&self, call: CallId) -> bool {
        let mut waiting = vec![call];
        while let Some(call) = waiting.pop() {
            if self.mutant.calls[call].function == self.edited {
                return true;
            }
            waiting.extend(&self.mutant.calls[call].children);
        }
        false
    }
}

fn named(index: &Index, variables: impl Iterator<Item = (VariableId, ValueId)>) -> Vec<String> {
    let recording = index.recording;
    let show = |(variable, value): (VariableId, ValueId)| {
        format!(
            "{} = {}",
            recording.variables[variable].name,
            recording.show(value)
        )
    };
    variables.map(show).collect()
}

fn given(index: &Index, id: CallId) -> String {
    let call = &index.calls[id];
    let variables = call.arguments.iter().chain(&*call.shared).copied();
    format!("{} {:?}", index.name(id), named(index, variables))
}

fn did(index: &Index, id: CallId) -> String {
    let (call, show) = (&index.calls[id], |&it: &ValueId| index.recording.show(it));
    let values = Vec::from_iter(call.result.iter().chain(&call.yields).map(show));
    let changes = named(index, call.changes.iter().map(|it| (it.variable, it.after)));
    format!(
        "{:?} {values:?} {changes:?} {:?}",
        call.end,
        index.printed_by(id)
    )
}
