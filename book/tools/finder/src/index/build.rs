//! Makes the [`Index`] in one walk through the run.

use super::{Call, CallId, Changed, End, Index, Piece};
use queens_recorder::{
    Change, Event, FunctionId, Held, ObjectId, Recording, Replay, Value, ValueId, VariableId,
};
use std::rc::Rc;

struct Builder<'a> {
    index: Index<'a>,
    replay: Replay<'a>,
    running: Vec<Running>,
    /// The generators that have yielded, the latest last.
    suspended: Vec<CallId>,
    /// By function, its calls so far.
    counts: Vec<usize>,
    shared: Rc<[(VariableId, ValueId)]>,
}

struct Running {
    call: CallId,
    line: u32,
    first_piece: usize,
    lent: Vec<Lent>,
    /// The objects in its caller's variables, as it began.
    callers: Vec<(ObjectId, ValueId)>,
}

/// An object that a call was given.
struct Lent {
    object: ObjectId,
    change: Changed,
    /// Whether a waiting call or a shared variable holds it too.
    is_held_outside: bool,
    /// Once no variable holds an object, its number may go to another.
    is_let_go: bool,
}

pub fn index(recording: &Recording) -> Index<'_> {
    let mut builder = Builder {
        index: Index {
            recording,
            calls: Vec::new(),
            printed: String::new(),
            pieces: Vec::new(),
            places: Vec::with_capacity(recording.order.len()),
        },
        replay: Replay::new(recording),
        running: Vec::new(),
        suspended: Vec::new(),
        counts: vec![0; recording.functions.len()],
        shared: Rc::default(),
    };
    let mut ended = None;
    while let Some(step) = builder.replay.advance() {
        let now = builder.replay.taken - 1;
        builder.take_changes(now, &step.changes);
        // Rust shows a change to a borrowed part of a value only once the caller goes on.
        ended.take().inspect(|it| builder.settle(it));
        builder.take_event(now, step.event);
        let top = builder.running.last();
        let place = top.map_or((u32::MAX, 0), |top| (top.call as u32, top.line));
        builder.index.places.push(place);
        if step.event.ends_frame() {
            ended = builder.leave(now).filter(|it| builder.has_ended(it));
        }
    }
    ended.inspect(|it| builder.settle(it));
    while let Some(left) = builder.leave(recording.order.len().saturating_sub(1)) {
        builder.index.calls[left.call].end = End::Unfinished;
    }
    let calls = &mut builder.index.calls;
    for call in (0..calls.len()).rev() {
        if let Some(parent) = calls[call].parent {
            calls[parent].size += calls[call].size;
        }
    }
    builder.index
}

impl Builder<'_> {
    /// They are the work of the call that was running before the step.
    fn take_changes(&mut self, now: usize, changes: &[Change]) {
        let index = &mut self.index;
        for change in changes {
            if let Change::Print(text) = change
                && let Value::Text(text) = &index.recording.values[*text]
            {
                let (start, top) = (index.printed.len(), self.running.last());
                index.printed.push_str(text);
                index.pieces.push(Piece {
                    step: now,
                    call: top.map(|top| top.call),
                    line: top.map(|top| top.line),
                    text: start..index.printed.len(),
                });
            }
        }
        let height = self.running.len();
        let Some(top) = self.running.last_mut().filter(|_| !changes.is_empty()) else {
            return;
        };
        let variables = &self.replay.frames[height - 1].variables;
        for lent in top.lent.iter_mut().filter(|it| !it.is_held_outside) {
            lent.is_let_go |= !holds(variables, lent.object);
            if !lent.is_let_go {
                lent.change.after = self.replay.value(Held::Object(lent.object));
            }
        }
    }

    fn take_event(&mut self, now: usize, event: Event) {
        match event {
            Event::Call(function) => self.enter(now, function),
            Event::Resume(function) => self.resume(now, function),
            _ => {}
        }
        let Some(top) = self.running.last_mut() else {
            return;
        };
        let call = &mut self.index.calls[top.call];
        match event {
            Event::Call(_) | Event::Resume(_) => {}
            Event::Line(line) => {
                top.line = line;
                call.lines.push((now, line));
            }
            Event::Return(result) => (call.end, call.result) = (End::Returned, result),
            Event::Throw => call.end = End::Threw,
            Event::Yield(value) => {
                call.end = End::Suspended;
                call.yields.push(value);
                self.suspended.push(top.call);
            }
        }
    }

    fn enter(&mut self, now: usize, function: FunctionId) {
        let replay = &self.replay;
        let values = |&(variable, held): &(VariableId, Held)| (variable, replay.value(held));
        if !(replay.shared.iter().map(values)).eq(self.shared.iter().copied()) {
            self.shared = replay.shared.iter().map(values).collect();
        }
        let (own, waiting) = replay.frames.split_last().expect("a call has a frame");
        let parameters = self.index.recording.functions[function].parameters.iter();
        let given = parameters.filter_map(|id| own.variables.iter().find(|it| it.0 == *id));
        let caller = waiting.last().map_or(&[][..], |frame| &frame.variables);
        let lend = |&(variable, held): &(VariableId, Held)| {
            let (object, before) = (object_in(held)?, replay.value(held));
            Some(Lent {
                object,
                change: Changed {
                    variable,
                    before,
                    after: before,
                },
                is_held_outside: holds(caller, object) || holds(&replay.shared, object),
                is_let_go: false,
            })
        };
        let lent: Vec<_> = given.clone().filter_map(lend).collect();
        let is_in_doubt = lent.iter().any(|it| !it.is_held_outside);
        let callers = (caller.iter().chain(&replay.shared).filter(|_| is_in_doubt))
            .filter_map(|&(_, held)| Some((object_in(held)?, replay.value(held))));

        let (call, parent) = (self.index.calls.len(), self.running.last());
        self.counts[function] += 1;
        self.index.calls.push(Call {
            function,
            number: self.counts[function],
            parent: parent.map(|it| it.call),
            depth: self.running.len(),
            size: 1,
            first: now,
            from_line: parent.map(|it| it.line),
            arguments: given.map(values).collect(),
            shared: self.shared.clone(),
            ..Call::default()
        });
        parent.inspect(|it| self.index.calls[it.call].children.push(call));
        self.running.push(Running {
            call,
            line: own.line,
            first_piece: self.index.pieces.len(),
            lent,
            callers: callers.collect(),
        });
    }

    /// A Recording does not say which generator goes on. It is taken to be the running call's latest.
    fn resume(&mut self, now: usize, function: FunctionId) {
        let (calls, parent) = (&self.index.calls, self.running.last().map(|it| it.call));
        let latest = |is_own: bool| {
            self.suspended.iter().rposition(|&it| {
                calls[it].function == function && (!is_own || calls[it].parent == parent)
            })
        };
        let Some(at) = latest(true).or_else(|| latest(false)) else {
            return self.enter(now, function);
        };
        let call = self.suspended.remove(at);
        self.running.push(Running {
            call,
            line: self.index.line_at(calls[call].last).unwrap_or_default(),
            first_piece: self.index.pieces.len(),
            lent: Vec::new(),
            callers: Vec::new(),
        });
    }

    fn leave(&mut self, now: usize) -> Option<Running> {
        let mut left = self.running.pop()?;
        let has_ended = self.has_ended(&left);
        let pieces = left.first_piece..self.index.pieces.len();
        let call = &mut self.index.calls[left.call];
        call.last = now;
        call.pieces.extend((!pieces.is_empty()).then_some(pieces));
        for lent in left.lent.iter_mut().filter(|it| it.is_held_outside) {
            lent.change.after = self.replay.value(Held::Object(lent.object));
        }
        left.lent.retain(|it| it.change.before != it.change.after);
        // Shared variables keep their places, and new ones come after them.
        for (&(variable, before), &(_, held)) in call.shared.iter().zip(&self.replay.shared) {
            let after = self.replay.value(held);
            let is_lent = left.lent.iter().any(|it| held == Held::Object(it.object));
            if has_ended && before != after && !is_lent {
                call.changes.push(Changed {
                    variable,
                    before,
                    after,
                });
            }
        }
        Some(left)
    }

    fn has_ended(&self, running: &Running) -> bool {
        let call = &self.index.calls[running.call];
        call.yields.is_empty() && call.end != End::Unfinished
    }

    /// Adds the changes to a call's arguments that can be seen from outside it.
    fn settle(&mut self, left: &Running) {
        let (recording, call) = (self.index.recording, &mut self.index.calls[left.call]);
        let is_node =
            |value: ValueId| matches!(recording.values[value], Value::Record(_, _, Some(_)));
        let is_seen = |lent: &&Lent| {
            let shows_it = |&(object, before): &(ObjectId, ValueId)| {
                let now = self.replay.value(Held::Object(object));
                has_change(recording, before, now, lent.change)
            };
            lent.is_held_outside
                || call.parent.is_none()
                || is_node(lent.change.before) && is_node(lent.change.after)
                || left.callers.iter().any(shows_it)
        };
        let (seen, unseen): (Vec<&Lent>, Vec<&Lent>) = left.lent.iter().partition(is_seen);
        call.unseen = unseen.iter().map(|it| it.change).collect();
        call.changes.splice(..0, seen.iter().map(|it| it.change));
    }
}

fn object_in(held: Held) -> Option<ObjectId> {
    match held {
        Held::Object(object) => Some(object),
        Held::Value(_) => None,
    }
}

fn holds(variables: &[(VariableId, Held)], object: ObjectId) -> bool {
    variables.iter().any(|it| it.1 == Held::Object(object))
}

/// Whether the change from `old` to `new` has this one in it, if only as a slice of a list.
fn has_change(recording: &Recording, old: ValueId, new: ValueId, change: Changed) -> bool {
    if old == new || (old, new) == (change.before, change.after) {
        return old != new;
    }
    let parts = |value: ValueId| recording.values[value].parts();
    let (old, new, before, after) = (
        parts(old),
        parts(new),
        parts(change.before),
        parts(change.after),
    );
    let is_slice = before.len() == after.len()
        && !before.is_empty()
        && (old.windows(before.len()).zip(new.windows(after.len())))
            .any(|it| it == (&before, &after));
    is_slice || (old.iter().zip(&new)).any(|(&old, &new)| has_change(recording, old, new, change))
}
