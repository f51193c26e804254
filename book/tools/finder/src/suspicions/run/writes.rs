//! Every change to a variable or an object, with the line that made it.

use super::{Run, Stop};
use crate::index::CallId;
use queens_recorder::{Alias, Change, Event, Held, ObjectId, Scope, ValueId, VariableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Unlike an [`ObjectId`], this number is never used again.
    Object(usize),
    /// A variable that was given a new value, and its call unless it is shared.
    Variable(VariableId, Option<CallId>),
}

#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub stop: Stop,
    /// The first step at which it is seen.
    pub step: usize,
    pub place: Place,
    /// The variable by which the call that wrote knows the place, if it has one.
    pub variable: Option<VariableId>,
    /// The step since which the place has been there.
    pub since: usize,
    /// Whether it came to a call as a copy of something that the caller holds.
    pub is_copy: bool,
    pub before: ValueId,
    pub after: ValueId,
}

/// Something that is inside an object, and from now on can be reached in another way too.
#[derive(Clone, Debug)]
pub struct Sharing {
    pub stop: Stop,
    pub step: usize,
    pub outer: Place,
    /// If a variable holds it.
    pub inner: Option<Place>,
    /// The ways to it from the outer object.
    pub paths: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Object {
    number: usize,
    since: usize,
    is_copy: bool,
    holders: usize,
    value: ValueId,
}

type Variables = Vec<(VariableId, Held)>;

#[derive(Default)]
struct State {
    frames: Vec<Variables>,
    shared: Variables,
    objects: Vec<Object>,
    made: usize,
}

pub fn of(run: &Run) -> (Vec<Write>, Vec<Sharing>) {
    let (mut state, mut writes, mut sharings) = (State::default(), Vec::new(), Vec::new());
    for (step, recorded) in run.recording.run().take(run.steps).enumerate() {
        let is_call = matches!(recorded.event, Event::Call(_) | Event::Resume(_));
        let doer = (!recorded.changes.is_empty()).then(|| run.doer(step, recorded.event));
        let (doer, height) = (doer.flatten(), state.frames.len());
        state.frames.extend(is_call.then(Vec::new));
        for &change in &recorded.changes {
            let write = |place, variable, (since, is_copy), (before, after)| {
                let stop = doer.filter(|_| before != after)?;
                Some(Write {
                    stop,
                    step,
                    place,
                    variable,
                    since,
                    is_copy,
                    before,
                    after,
                })
            };
            if let Change::Object { object, value }
            | Change::Set {
                object: Some(object),
                value,
                ..
            } = change
                && let Some(old) = state.update(object, value, step)
            {
                let (place, variable) = (Place::Object(old.number), state.holder(object, height));
                writes.extend(write(
                    place,
                    variable,
                    (old.since, old.is_copy),
                    (old.value, value),
                ));
            }
            match change {
                Change::Set {
                    variable,
                    value,
                    object,
                } => {
                    let is_shared = run.recording.variables[variable].scope == Scope::Shared;
                    let held = object.map_or(Held::Value(value), Held::Object);
                    // At a call, the fields of another object may come under the same names.
                    let before = state.set(variable, is_shared, held).filter(|_| !is_call);
                    let call = doer.filter(|_| !is_shared).map(|it| it.call);
                    let since = call.map_or(0, |it| run.call(it).first);
                    let place = Place::Variable(variable, call);
                    writes.extend(
                        before.and_then(|it| {
                            write(place, Some(variable), (since, false), (it, value))
                        }),
                    );
                }
                Change::Forget(variable) => state.forget(variable),
                _ => {}
            }
        }
        if is_call {
            state.note_copies(step);
        }
        for &change in &recorded.changes {
            if let (Change::Aliases { object, aliases }, Some(stop)) = (change, doer) {
                let sharing = |alias: &Alias| Sharing {
                    stop,
                    step,
                    outer: state.place(object),
                    inner: alias.object.map(|it| state.place(it)),
                    paths: alias.places.clone(),
                };
                sharings.extend(run.recording.aliases[aliases].iter().map(sharing));
            }
        }
        if recorded.event.ends_frame() {
            let left = state.frames.pop().unwrap_or_default();
            left.into_iter().for_each(|(_, held)| state.release(held));
        }
    }
    (writes, sharings)
}

impl State {
    fn place(&self, object: ObjectId) -> Place {
        Place::Object(self.objects.get(object).map_or(0, |it| it.number))
    }

    /// Gives the object as it was, unless it is a new one.
    fn update(&mut self, object: ObjectId, value: ValueId, step: usize) -> Option<Object> {
        let count = self.objects.len().max(object + 1);
        self.objects.resize(count, Object::default());
        let known = &mut self.objects[object];
        let old = Some(*known).filter(|it| it.holders > 0);
        known.value = value;
        if old.is_none() {
            self.made += 1;
            (known.number, known.since, known.is_copy) = (self.made, step, false);
        }
        old
    }

    /// Marks each new argument of the top frame that is like something which the caller kept back.
    fn note_copies(&mut self, step: usize) {
        let [.., caller, own] = &self.frames[..] else {
            return;
        };
        let objects = |variables: &Variables| -> Vec<ObjectId> {
            let object = |it: &(_, Held)| match it.1 {
                Held::Object(object) => Some(object),
                Held::Value(_) => None,
            };
            variables.iter().filter_map(object).collect()
        };
        let (given, mut kept) = (objects(own), objects(caller));
        kept.retain(|it| !given.contains(it));
        for object in given {
            let Object { since, value, .. } = self.objects[object];
            if since == step && kept.iter().any(|&it| self.objects[it].value == value) {
                self.objects[object].is_copy = true;
            }
        }
    }

    /// The variable that holds an object, in the frame at this height or else shared.
    fn holder(&self, object: ObjectId, height: usize) -> Option<VariableId> {
        let own = self
            .frames
            .get(height.wrapping_sub(1))
            .into_iter()
            .flatten();
        let mut visible = own.chain(&self.shared);
        Some(visible.find(|it| it.1 == Held::Object(object))?.0)
    }

    /// Gives the value that the variable had, if it held something else.
    fn set(&mut self, variable: VariableId, is_shared: bool, held: Held) -> Option<ValueId> {
        if let Held::Object(object) = held {
            self.objects[object].holders += 1;
        }
        let variables = match self.frames.last_mut() {
            Some(frame) if !is_shared => frame,
            _ => &mut self.shared,
        };
        let Some(entry) = variables.iter_mut().find(|it| it.0 == variable) else {
            variables.push((variable, held));
            return None;
        };
        let old = std::mem::replace(&mut entry.1, held);
        self.release(old);
        (old != held).then(|| match old {
            Held::Value(value) => value,
            Held::Object(object) => self.objects[object].value,
        })
    }

    fn forget(&mut self, variable: VariableId) {
        if let Some(frame) = self.frames.last_mut()
            && let Some(at) = frame.iter().position(|it| it.0 == variable)
        {
            let (_, held) = frame.remove(at);
            self.release(held);
        }
    }

    fn release(&mut self, held: Held) {
        if let Held::Object(object) = held {
            self.objects[object].holders -= 1;
        }
    }
}
