//! The calls of one function that may be a search, as a tree, with all that each could see.

use crate::index::Index;
use queens_code::source::words;
use queens_recorder::{
    Change, ConditionKind, Event, Frame, FunctionId, Held, RecordedFunction, Recording, Replay,
    Scope, Value, ValueId, VariableId,
};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

/// Each function costs a pass over the run, and the search is among the busiest.
pub const MOST_FUNCTIONS: usize = 4;

/// A variable, or a field of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub variable: VariableId,
    fields: [Option<usize>; 2],
}

impl Slot {
    /// The slots inside a variable that has this value, each with its own value.
    pub fn all(
        recording: &Recording,
        variable: VariableId,
        value: ValueId,
    ) -> Vec<(Slot, ValueId)> {
        let fields = [None; 2];
        let mut slots = vec![(Slot { variable, fields }, value)];
        for level in 0..fields.len() {
            for (mut slot, value) in std::mem::take(&mut slots) {
                let Value::Record(_, fields, _) = &recording.values[value] else {
                    slots.push((slot, value));
                    continue;
                };
                for (at, &(_, value)) in fields.iter().enumerate() {
                    slot.fields[level] = Some(at);
                    slots.push((slot, value));
                }
            }
        }
        slots
    }

    /// Its name and value, given the value of its variable. A field goes by its own name.
    pub fn within(self, recording: &Recording, mut value: ValueId) -> Option<(&str, ValueId)> {
        let mut name = &recording.variables[self.variable].name;
        for at in self.fields.into_iter().flatten() {
            let Value::Record(_, fields, _) = &recording.values[value] else {
                return None;
            };
            let (field, inner) = fields.get(at)?;
            (name, value) = (if field.is_empty() { name } else { field }, *inner);
        }
        Some((name.rsplit('.').next()?, value))
    }
}

pub type Variables = Vec<(VariableId, ValueId)>;

/// One call, or else the frame of another function that began a search.
#[derive(Default)]
pub struct Call {
    /// Among the calls of its function, from 1. It is 0 for that other frame.
    pub number: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Positions in the run. A call that never returned has no end.
    pub start: usize,
    pub end: Option<usize>,
    /// Its arguments and the shared variables, as it began.
    pub given: Variables,
    /// The variables of its caller then, and of any closure between them.
    pub waiting: Variables,
    /// What it and its helpers set, and when. The helpers' arguments count.
    pub sets: Vec<(usize, VariableId, ValueId)>,
    /// Its own, and when it came to each.
    pub lines: Vec<(usize, u32)>,
    /// Its helpers' too.
    pub tests: Vec<Test>,
    pub printed: bool,
    pub returned: Option<ValueId>,
}

/// The outcome of an `if`, or of a loop's head.
#[derive(Clone, Copy)]
pub struct Test {
    /// The step that tells it, which comes after the one at its line.
    pub step: usize,
    pub condition: usize,
    pub held: bool,
    pub is_loop: bool,
    /// Whether the call made it, and not a helper.
    pub is_own: bool,
}

impl Call {
    pub fn note(&mut self, recording: &Recording, step: usize, change: Change, is_own: bool) {
        match change {
            Change::Set {
                variable, value, ..
            } => self.sets.push((step, variable, value)),
            Change::Tested { condition, held } => self.tests.push(Test {
                step,
                condition,
                held,
                is_loop: recording.conditions[condition].kind != ConditionKind::If,
                is_own,
            }),
            Change::Print(_) => self.printed = true,
            _ => {}
        }
    }

    /// The tests whose lines it came to in these steps.
    pub fn tests_in(&self, steps: Range<usize>) -> &[Test] {
        let after = |step| self.tests.partition_point(|test| test.step <= step);
        &self.tests[after(steps.start)..after(steps.end.max(steps.start))]
    }
}

pub struct Calls<'a> {
    pub recording: &'a Recording,
    pub function: FunctionId,
    /// Whether they are real calls, each with variables of its own.
    pub has_frames: bool,
    /// A parent comes before its children.
    pub all: Vec<Call>,
}

/// Those that called themselves, and those that are written to: a wrong check may let nothing through.
pub fn of_recursive_functions<'a>(index: &Index<'a>, code: &[&str]) -> Vec<Calls<'a>> {
    let functions = &index.recording.functions;
    let names_itself = |function: &RecordedFunction| {
        let lines = code.iter().take(function.last_line as usize);
        let words = lines
            .skip(function.line as usize - 1)
            .flat_map(|it| words(it));
        words.filter(|&word| word == function.name).count() > 1
    };
    let is_search = |it: &RecordedFunction| it.is_recursive() || it.calls > 0 && names_itself(it);
    let mut chosen: Vec<_> = (0..functions.len())
        .filter(|&at| is_search(&functions[at]))
        .collect();
    chosen.sort_by_key(|&at| Reverse((functions[at].is_recursive(), functions[at].calls)));
    chosen.truncate(MOST_FUNCTIONS);
    chosen
        .into_iter()
        .map(|function| Calls::of(index, function))
        .collect()
}

impl<'a> Calls<'a> {
    fn of(index: &Index<'a>, function: FunctionId) -> Calls<'a> {
        let recording = index.recording;
        let mut replay = Replay::new(recording);
        let mut all: Vec<Call> = Vec::new();
        // Each running call, with the height of the stack at its frame.
        let mut running: Vec<(usize, usize)> = Vec::new();
        let (mut count, mut is_yielded) = (0, false);
        let hosts = hosts(index, function);
        while let Some(step) = replay.advance() {
            let (now, height) = (replay.taken - 1, replay.frames.len());
            let above = running.last().copied();
            match step.event {
                Event::Resume(called) if called == function && is_yielded => {
                    let last = above.and_then(|(parent, _)| all[parent].children.last().copied());
                    let root = || {
                        all.iter()
                            .rposition(|call| call.number > 0 && call.parent.is_none())
                    };
                    running.extend(last.or_else(root).map(|call| (call, height)));
                }
                Event::Call(called) if called == function || hosts.contains(&now) => {
                    count += usize::from(called == function);
                    // The frame that begins a search is the top of its own tree.
                    let above = above.filter(|_| called == function);
                    let (own, beneath) = replay.frames.split_last().expect("a call has a frame");
                    let callers = above.map_or(&[][..], |(_, from)| &beneath[from - 1..]);
                    let values = |held: &[(VariableId, Held)]| -> Variables {
                        held.iter()
                            .map(|&(id, held)| (id, replay.value(held)))
                            .collect()
                    };
                    let of_frame = |frame: &Frame| values(&frame.variables);
                    let call = all.len();
                    all.push(Call {
                        number: if called == function { count } else { 0 },
                        parent: above.map(|(parent, _)| parent),
                        start: now,
                        given: [of_frame(own), values(&replay.shared)].concat(),
                        waiting: callers.iter().flat_map(of_frame).collect(),
                        ..Call::default()
                    });
                    above.inspect(|&(parent, _)| all[parent].children.push(call));
                    running.push((call, height));
                }
                _ => {}
            }
            // What comes with a call was the work of its caller's line.
            let is_call = matches!(step.event, Event::Call(_));
            let doer = if is_call {
                above
            } else {
                running.last().copied()
            };
            if let Some((call, own)) = doer {
                let is_argument = |variable: VariableId| {
                    step.event == Event::Call(function)
                        && recording.variables[variable].scope == Scope::Argument(function)
                };
                let is_own = own + usize::from(is_call) == height;
                let changes = step.changes.iter().copied().filter(
                    |it| !matches!(*it, Change::Set { variable, .. } if is_argument(variable)),
                );
                changes.for_each(|change| all[call].note(recording, now, change, is_own));
            }
            let Some(&(call, _)) = running.last().filter(|&&(_, own)| own == height) else {
                continue;
            };
            match step.event {
                Event::Line(line) => all[call].lines.push((now, line)),
                Event::Return(value) => all[call].returned = value,
                Event::Yield(value) => (all[call].returned, is_yielded) = (Some(value), true),
                _ => {}
            }
            if step.event.ends_frame() {
                all[call].end = Some(now);
                running.pop();
            }
        }
        Calls {
            recording,
            function,
            has_frames: true,
            all,
        }
    }

    /// The value of a slot among these variables. The innermost frame's comes last.
    pub fn value(&self, variables: &Variables, slot: Slot) -> Option<&'a Value> {
        let &(_, value) = variables.iter().rfind(|(id, _)| *id == slot.variable)?;
        Some(&self.recording.values[slot.within(self.recording, value)?.1])
    }

    pub fn slots(&self, variables: &Variables) -> Vec<(Slot, &'a Value)> {
        let slots = variables
            .iter()
            .flat_map(|&(id, value)| Slot::all(self.recording, id, value));
        slots
            .map(|(slot, value)| (slot, &self.recording.values[value]))
            .collect()
    }

    /// The name of a slot among these variables.
    pub fn name(&self, variables: &Variables, slot: Slot) -> Option<&'a str> {
        let &(_, value) = variables.iter().rfind(|(id, _)| *id == slot.variable)?;
        Some(slot.within(self.recording, value)?.0)
    }

    /// Whether this call begins a search.
    pub fn is_root(&self, call: usize) -> bool {
        let Call { number, parent, .. } = self.all[call];
        number > 0 && parent.is_none_or(|parent| self.all[parent].number == 0)
    }
}

/// Where each frame starts that calls `function` from outside it. Such a frame may try the
/// first row's squares itself.
fn hosts(index: &Index, function: FunctionId) -> BTreeSet<usize> {
    let is_its = |&call: &usize| index.calls[call].function == function;
    let calls = (0..index.calls.len()).filter(is_its);
    let outermost = calls.filter(|&it| !index.ancestors(it).any(|it| is_its(&it)));
    let callers = outermost.filter_map(|it| index.calls[it].parent);
    callers.map(|it| index.calls[it].first).collect()
}
