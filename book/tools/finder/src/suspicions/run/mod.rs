//! A run as the rules see it: the [`Index`] of its calls, with what each line wrote, and how
//! each round of a loop ended.

mod cells;
mod rounds;
mod text;
mod unrecorded;
mod writes;

pub use cells::{Edit, Entry};
pub use rounds::{Exit, Round, Test};
pub use writes::{Place, Sharing, Write};

use crate::index::{Call, CallId, Index};
use queens_recorder::{Condition, Event, Recording, Value, ValueId, VariableId};
use text::Text;

/// Writes and rounds are followed for this many steps. What the rules look for happens early.
const STEPS: usize = 100_000;

pub struct Run<'a> {
    pub index: &'a Index<'a>,
    pub recording: &'a Recording,
    pub text: Text,
    /// The Recording's, and then those that it does not have.
    pub conditions: Vec<Condition>,
    /// How many steps were followed.
    pub steps: usize,
    /// Each of these is in the order of the run.
    pub writes: Vec<Write>,
    pub sharings: Vec<Sharing>,
    pub rounds: Vec<Round>,
    pub tests: Vec<Test>,
    /// By call: itself if its function is recursive, or else the nearest such call that it helps.
    pub owners: Vec<Option<CallId>>,
    /// By call, the recursive calls that it made, itself or through its helpers.
    pub inner: Vec<Vec<CallId>>,
    /// By recursive call, how many calls of its function are waiting for it, one on the other.
    pub levels: Vec<usize>,
    /// By call, the positions of its rounds that are [choices](Round::is_choice).
    choices: Vec<Vec<usize>>,
}

/// A call about to run a line.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub call: CallId,
    /// A position in the run.
    pub event: usize,
    pub line: u32,
}

impl<'a> Run<'a> {
    pub fn of(index: &'a Index<'a>) -> Run<'a> {
        let recording = index.recording;
        let text = Text::of(recording);
        let unrecorded = unrecorded::all(recording, &text);
        let more = unrecorded.iter().map(|it| &it.condition);
        let mut run = Run {
            index,
            recording,
            text,
            conditions: recording.conditions.iter().chain(more).cloned().collect(),
            steps: recording.order.len().min(STEPS),
            writes: Vec::new(),
            sharings: Vec::new(),
            rounds: Vec::new(),
            tests: Vec::new(),
            owners: Vec::new(),
            levels: Vec::new(),
            inner: vec![Vec::new(); index.calls.len()],
            choices: vec![Vec::new(); index.calls.len()],
        };
        // A mistake may be the very reason why a function never got to call itself.
        let is_recursive = (recording.functions.iter())
            .map(|it| it.is_recursive() || run.text.calls_itself(it))
            .collect::<Vec<_>>();
        for (id, call) in index.calls.iter().enumerate() {
            let above = call.parent.and_then(|parent| run.owners[parent]);
            let own = is_recursive[call.function].then_some(id);
            run.owners.push(own.or(above));
            let same = above.filter(|&it| index.calls[it].function == call.function);
            run.levels.push(same.map_or(0, |it| run.levels[it] + 1));
            own.and(above).inspect(|&it| run.inner[it].push(id));
        }
        (run.writes, run.sharings) = writes::of(&run);
        (run.rounds, run.tests) = rounds::of(&run, &unrecorded);
        for (at, round) in run.rounds.iter().enumerate() {
            run.choices[round.call].extend(round.is_choice.then_some(at));
        }
        run
    }

    pub fn call(&self, call: CallId) -> &'a Call {
        &self.index.calls[call]
    }

    pub fn value(&self, value: ValueId) -> &'a Value {
        &self.recording.values[value]
    }

    pub fn name(&self, variable: VariableId) -> &'a str {
        &self.recording.variables[variable].name
    }

    /// The calls of recursive functions, as they began.
    pub fn recursive_calls(&self) -> impl Iterator<Item = CallId> {
        (0..self.owners.len()).filter(|&call| self.owners[call] == Some(call))
    }

    /// Where a call last stopped before this step.
    pub fn stop_before(&self, call: CallId, step: usize) -> Stop {
        let Call {
            lines,
            first,
            function,
            ..
        } = self.call(call);
        let earlier = &lines[..lines.partition_point(|it| it.0 < step)];
        let head = (*first, self.recording.functions[*function].line);
        let (event, line) = earlier.last().copied().unwrap_or(head);
        Stop { call, event, line }
    }

    /// Where its caller made a call.
    pub fn made_at(&self, call: CallId) -> Option<Stop> {
        let Call { parent, first, .. } = *self.call(call);
        Some(self.stop_before(parent?, first))
    }

    pub fn last_stop(&self, call: CallId) -> Stop {
        self.stop_before(call, usize::MAX)
    }

    /// The line whose work the changes of this step are.
    fn doer(&self, step: usize, event: Event) -> Option<Stop> {
        let top = self.index.call_at(step)?;
        match event {
            Event::Call(_) | Event::Resume(_) => {
                Some(self.stop_before(self.call(top).parent?, step))
            }
            _ => Some(self.stop_before(top, step)),
        }
    }

    /// The writes that are first seen from one step to another, both included.
    pub fn writes_in(&self, from: usize, to: usize) -> &[Write] {
        let rest = &self.writes[self.writes.partition_point(|it| it.step < from)..];
        &rest[..rest.partition_point(|it| it.step <= to)]
    }

    /// The tests that a call made itself after one step, up to another.
    pub fn tests_of(&self, call: CallId, after: usize, to: usize) -> impl Iterator<Item = &Test> {
        let rest = &self.tests[self.tests.partition_point(|it| it.step <= after)..];
        let within = rest.iter().take_while(move |it| it.step <= to);
        within.filter(move |it| it.stop.call == call)
    }

    pub fn choices(&self) -> impl Iterator<Item = &Round> + Clone {
        self.rounds.iter().filter(|it| it.is_choice)
    }

    /// The choice that a call was at when it did the work of this step, and the next one.
    pub fn choice_at(&self, call: CallId, step: usize) -> Option<(&Round, Option<&Round>)> {
        let own = &self.choices[call];
        let next = own.partition_point(|&it| self.rounds[it].start < step);
        let round = &self.rounds[own[next.checked_sub(1)?]];
        let next = own.get(next).filter(|_| round.exit == Exit::Again);
        (step <= round.end).then(|| (round, next.map(|&it| &self.rounds[it])))
    }

    /// The recursive calls that were made in a round.
    pub fn inner_in(&self, round: &Round) -> &[CallId] {
        let inner = &self.inner[round.call];
        let rest = &inner[inner.partition_point(|&it| self.call(it).first < round.start)..];
        &rest[..rest.partition_point(|&it| self.call(it).first < round.end)]
    }

    /// Whether a call gave a value other than none, false, 0 or an empty list.
    pub fn found_something(&self, call: CallId) -> bool {
        let result = self.call(call).result;
        result.is_some_and(|it| self.index.is_something(it))
    }
}
