//! The state of a recorded program, one step after another.

use super::{
    Alias, Change, Event, FunctionId, ObjectId, RecordedStep, Recording, Scope, ValueId, VariableId,
};

/// What is in a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Value(ValueId),
    Object(ObjectId),
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub function: FunctionId,
    /// The line that it is running, or waiting on.
    pub line: u32,
    /// The position in the run of the step that made it.
    pub start: usize,
    /// In the order in which they were first set.
    pub variables: Vec<(VariableId, Held)>,
}

#[derive(Clone, Debug)]
pub struct Replay<'a> {
    recording: &'a Recording,
    /// How many steps have been taken.
    pub taken: usize,
    /// The outermost is first. One that is returning is still here.
    pub frames: Vec<Frame>,
    pub shared: Vec<(VariableId, Held)>,
    objects: Vec<ValueId>,
    aliases: Vec<usize>,
    is_ending: bool,
}

impl<'a> Replay<'a> {
    /// Before the first step.
    pub fn new(recording: &'a Recording) -> Replay<'a> {
        Replay {
            recording,
            taken: 0,
            frames: Vec::new(),
            shared: Vec::new(),
            objects: Vec::new(),
            aliases: Vec::new(),
            is_ending: false,
        }
    }

    /// Takes the next step, if there is one.
    pub fn advance(&mut self) -> Option<&'a RecordedStep> {
        let recording = self.recording;
        let step = &recording.steps[*recording.order.get(self.taken)? as usize];
        if std::mem::replace(&mut self.is_ending, step.event.ends_frame()) {
            self.frames.pop();
        }
        match (step.event, self.frames.last_mut()) {
            (Event::Call(function) | Event::Resume(function), _) => self.frames.push(Frame {
                function,
                line: recording.functions[function].line,
                start: self.taken,
                variables: Vec::new(),
            }),
            (Event::Line(line), Some(frame)) => frame.line = line,
            _ => {}
        }
        step.changes.iter().for_each(|&change| self.apply(change));
        self.taken += 1;
        Some(step)
    }

    pub fn value(&self, held: Held) -> ValueId {
        match held {
            Held::Value(value) => value,
            Held::Object(object) => self.objects[object],
        }
    }

    /// What is inside an object that a variable holds, and can also be reached in another way.
    pub fn aliases(&self, object: ObjectId) -> &'a [Alias] {
        &self.recording.aliases[self.aliases.get(object).copied().unwrap_or(0)]
    }

    /// The value of the variable with this name, in the top frame or else shared.
    pub fn named(&self, name: &str) -> Option<ValueId> {
        let own = self.frames.last().into_iter().flat_map(|it| &it.variables);
        let mut visible = own.chain(&self.shared);
        let found = visible.find(|(variable, _)| self.recording.variables[*variable].name == name);
        found.map(|&(_, held)| self.value(held))
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Set {
                variable,
                value,
                object,
            } => {
                if let Some(object) = object {
                    self.objects.resize(self.objects.len().max(object + 1), 0);
                    self.objects[object] = value;
                }
                let held = object.map_or(Held::Value(value), Held::Object);
                let scope = self.recording.variables[variable].scope;
                let variables = match self.frames.last_mut() {
                    Some(frame) if scope != Scope::Shared => &mut frame.variables,
                    _ => &mut self.shared,
                };
                match variables.iter_mut().find(|(known, _)| *known == variable) {
                    Some(entry) => entry.1 = held,
                    None => variables.push((variable, held)),
                }
            }
            Change::Forget(variable) => {
                if let Some(frame) = self.frames.last_mut() {
                    frame.variables.retain(|(known, _)| *known != variable);
                }
            }
            Change::Object { object, value } => self.objects[object] = value,
            Change::Aliases { object, aliases } => {
                self.aliases.resize(self.aliases.len().max(object + 1), 0);
                self.aliases[object] = aliases;
            }
            Change::Print(_) | Change::Tested { .. } => {}
        }
    }
}
