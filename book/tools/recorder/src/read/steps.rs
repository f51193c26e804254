//! Builds the steps. The probes look more often than things change, and know
//! nothing of scopes, so the state is followed here.

use crate::probes::Site;
use crate::{
    Change, Event, FunctionId, Held, ObjectId, RecordedFunction, RecordedStep, Scope, Value,
    ValueId, Variable, VariableId,
};
use std::collections::{BTreeSet, HashMap};
use std::mem::{discriminant, take};

/// Where an object is, and for Rust's vectors and slices where its items are. 0 is unknown.
type Identity = [u64; 2];

#[derive(Default)]
pub struct Steps {
    pub functions: Vec<RecordedFunction>,
    pub variables: Vec<Variable>,
    pub table: Vec<RecordedStep>,
    pub order: Vec<u32>,
    /// With none, a site is its line.
    sites: Vec<Site>,
    ids: HashMap<RecordedStep, u32>,
    /// By line, the step that changes nothing. Most steps are these.
    plain: Vec<Option<u32>>,
    changes: Vec<Change>,
    entering: Option<Event>,
    frames: Vec<Frame>,
    /// By function, how many frames it has.
    alive: Vec<u32>,
    shared: Vec<(VariableId, Held)>,
    objects: Vec<Object>,
    free: BTreeSet<ObjectId>,
}

struct Frame {
    function: FunctionId,
    line: u32,
    variables: Vec<(VariableId, Held)>,
}

#[derive(Clone, Copy, Default)]
struct Object {
    identity: Identity,
    value: ValueId,
    holders: usize,
}

impl Steps {
    pub fn new(
        functions: Vec<RecordedFunction>,
        variables: Vec<Variable>,
        sites: Vec<Site>,
    ) -> Steps {
        Steps {
            functions,
            variables,
            sites,
            ..Steps::default()
        }
    }

    pub fn enter(&mut self, function: FunctionId, is_resumed: bool) -> Option<()> {
        // The caller's changes would be taken for the new frame's.
        let is_local = |change: &Change| match *change {
            Change::Set { variable, .. } => self.variables[variable].scope != Scope::Shared,
            _ => false,
        };
        if self.changes.iter().any(is_local) {
            self.push(Event::Line(self.frames.last()?.line));
        }
        self.changes.retain(|it| !matches!(it, Change::Forget(_)));
        self.alive.resize(self.functions.len(), 0);
        let facts = self.functions.get_mut(function)?;
        self.alive[function] += 1;
        facts.calls += u64::from(!is_resumed);
        facts.depth = facts.depth.max(self.alive[function]);
        self.frames.push(Frame {
            function,
            line: facts.line,
            variables: Vec::new(),
        });
        self.entering = Some(match is_resumed {
            true => Event::Resume(function),
            false => Event::Call(function),
        });
        Some(())
    }

    pub fn entered(&mut self) -> Option<()> {
        self.entering.take().map(|event| self.push(event))
    }

    pub fn line(&mut self, site: usize) -> Option<()> {
        let mut line = u16::try_from(site).map_or(0, u32::from);
        if !self.sites.is_empty() {
            line = self.sites.get(site)?.line;
            let mut at = self.frames.last()?.variables.len();
            while at > 0 {
                at -= 1;
                let variable = self.frames[self.frames.len() - 1].variables[at].0;
                if !self.sites[site].in_scope.contains(&variable) {
                    self.forget(variable);
                }
            }
        }
        self.frames.last_mut()?.line = line;
        self.push(Event::Line(line));
        Some(())
    }

    pub fn leave(&mut self, event: Event) -> Option<()> {
        let frame = self.frames.pop()?;
        self.push(event);
        self.alive[frame.function] -= 1;
        (frame.variables.iter()).for_each(|&(_, held)| self.release(held));
        Some(())
    }

    pub fn print(&mut self, text: ValueId) {
        self.changes.push(Change::Print(text));
    }

    pub fn forget(&mut self, variable: VariableId) {
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        if let Some(at) = frame.variables.iter().position(|it| it.0 == variable) {
            let (_, held) = frame.variables.remove(at);
            self.release(held);
            self.changes.push(Change::Forget(variable));
        }
    }

    pub fn set(
        &mut self,
        variable: VariableId,
        value: ValueId,
        identity: Identity,
        values: &[Value],
    ) -> Option<()> {
        let scope = self.variables.get(variable)?.scope;
        let is_opaque = matches!(&values[value], Value::Word(word) if word == "?");
        let before = self.holder(scope)?.iter().position(|it| it.0 == variable);
        if is_opaque && before.is_none() && !matches!(scope, Scope::Argument(_)) {
            return None;
        }
        let object = (identity != [0, 0]).then(|| self.object(identity, &values[value], values));
        let held = object.map_or(Held::Value(value), Held::Object);
        let mut is_new = false;
        if let Some(object) = object {
            is_new = std::mem::replace(&mut self.objects[object].value, value) != value;
            self.objects[object].holders += 1;
        }
        let holder = self.holder(scope)?;
        let old = before.map(|at| std::mem::replace(&mut holder[at].1, held));
        match old {
            Some(old) => self.release(old),
            None => holder.push((variable, held)),
        }
        if is_new || old != Some(held) {
            self.changes.push(Change::Set {
                variable,
                value,
                object,
            });
        }
        Some(())
    }

    /// What happened after the last step joins it.
    pub fn close(&mut self) {
        if let Some(last) = self.order.pop() {
            let RecordedStep { event, changes } = self.table[last as usize].clone();
            self.changes.splice(..0, changes);
            self.push(event);
        }
    }

    fn holder(&mut self, scope: Scope) -> Option<&mut Vec<(VariableId, Held)>> {
        match scope {
            Scope::Shared => Some(&mut self.shared),
            _ => Some(&mut self.frames.last_mut()?.variables),
        }
    }

    fn object(&mut self, identity: Identity, value: &Value, values: &[Value]) -> ObjectId {
        let [place, items] = identity;
        // A struct and its first field are in one place, but are not of one kind.
        let is_same = |object: &Object| {
            let is_there = match (object.identity[0], place) {
                (0, _) | (_, 0) => items != 0 && object.identity[1] == items,
                (known, _) => known == place,
            };
            is_there
                && object.holders > 0
                && discriminant(&values[object.value]) == discriminant(value)
        };
        let found = self.objects.iter().position(is_same);
        let object = found.or_else(|| self.free.pop_first()).unwrap_or_else(|| {
            self.objects.push(Object::default());
            self.objects.len() - 1
        });
        if found.is_none() || place != 0 {
            self.objects[object].identity = identity;
        }
        object
    }

    fn release(&mut self, held: Held) {
        if let Held::Object(object) = held {
            self.objects[object].holders -= 1;
            if self.objects[object].holders == 0 {
                self.free.insert(object);
            }
        }
    }

    fn push(&mut self, event: Event) {
        let plain = match event {
            Event::Line(line) if self.changes.is_empty() => Some(line as usize),
            _ => None,
        };
        if let Some(&Some(id)) = plain.and_then(|line| self.plain.get(line)) {
            return self.order.push(id);
        }
        let changes = take(&mut self.changes);
        let id = *(self.ids.entry(RecordedStep { event, changes })).or_insert_with_key(|step| {
            self.table.push(step.clone());
            self.table.len() as u32 - 1
        });
        if let Some(line) = plain {
            self.plain.resize(self.plain.len().max(line + 1), None);
            self.plain[line] = Some(id);
        }
        self.order.push(id);
    }
}
