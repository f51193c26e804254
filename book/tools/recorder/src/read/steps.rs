//! Builds the steps. The probes look more often than things change, and know
//! nothing of scopes, so the state is followed here.

use super::aliases::Aliases;
use super::heap::{Address, Heap, Identity};
use super::text::{Seen, Values};
use crate::probes::Site;
use crate::{
    Change, Condition, Event, FunctionId, ObjectId, RecordedFunction, RecordedStep, Scope, Value,
    ValueId, Variable, VariableId,
};
use std::collections::{BTreeSet, HashMap};
use std::mem::take;

#[derive(Default)]
pub struct Steps {
    pub functions: Vec<RecordedFunction>,
    pub variables: Vec<Variable>,
    pub conditions: Vec<Condition>,
    pub aliases: Aliases,
    pub table: Vec<RecordedStep>,
    pub order: Vec<u32>,
    pub values: Values,
    /// With none, a site is its line.
    sites: Vec<Site>,
    ids: HashMap<RecordedStep, u32>,
    /// By line and then by the outcome of a test, the last step that changed nothing. Most steps are these.
    plain: Vec<Option<u32>>,
    changes: Vec<Change>,
    entering: Option<Event>,
    frames: Vec<Frame>,
    /// By function, how many frames it has.
    alive: Vec<u32>,
    shared: Vec<(VariableId, Held)>,
    pub heap: Heap,
    /// Those that variables hold, each with its number and the value that the steps last gave it.
    objects: HashMap<Address, (ObjectId, Option<ValueId>)>,
    free: BTreeSet<ObjectId>,
    /// Where in the heap a result is put, if it is no object itself.
    scratch: Option<Address>,
}

struct Frame {
    function: FunctionId,
    line: u32,
    /// The last at which it stopped.
    site: Option<usize>,
    variables: Vec<(VariableId, Held)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Value(ValueId),
    Object(Address),
}

impl Steps {
    pub fn new(
        functions: Vec<RecordedFunction>,
        variables: Vec<Variable>,
        conditions: Vec<Condition>,
        sites: Vec<Site>,
    ) -> Steps {
        Steps {
            functions,
            variables,
            conditions,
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
            site: None,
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
            self.decide(Some(site));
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
        if event != Event::Throw {
            self.decide(None);
        }
        let frame = self.frames.pop()?;
        self.push(event);
        self.alive[frame.function] -= 1;
        (frame.variables.iter()).for_each(|&(_, held)| self.release(held));
        Some(())
    }

    pub fn print(&mut self, text: String) {
        self.changes
            .push(Change::Print(self.values.id(Value::Text(text))));
    }

    pub fn tested(&mut self, condition: usize, held: bool) -> Option<()> {
        self.conditions.get(condition)?;
        self.changes.push(Change::Tested { condition, held });
        Some(())
    }

    /// If the top frame last stopped at a condition, where it goes next tells the outcome.
    fn decide(&mut self, next: Option<usize>) -> Option<()> {
        let last = std::mem::replace(&mut self.frames.last_mut()?.site, next)?;
        let (condition, guarded) = self.sites[last].guard.as_ref()?;
        let held = next.is_some_and(|next| guarded.contains(&self.sites[next].start));
        self.tested(*condition, held)
    }

    /// The value of something that is in no variable.
    pub fn result(&mut self, seen: &Seen) -> ValueId {
        let Some(address) = self
            .heap
            .take_in(seen, [0, 0], self.scratch, &mut self.values)
        else {
            return seen.value;
        };
        if self.values.referent(seen.value).is_none() {
            self.scratch = Some(address);
        }
        self.heap.value(address, &mut self.values)
    }

    /// It comes last, since from now on no limit applies.
    pub fn answer(&mut self, text: &str) -> ValueId {
        self.values.keep_whole();
        self.heap.is_whole = true;
        let seen = self.values.read(text);
        self.result(&seen)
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

    pub fn set(&mut self, variable: VariableId, seen: &Seen, identity: Identity) -> Option<()> {
        let scope = self.variables.get(variable)?.scope;
        let is_opaque = matches!(&self.values.table[seen.value], Value::Word(word) if word == "?");
        let holder = self.holder(scope)?;
        let before = holder.iter().position(|it| it.0 == variable);
        let old = before.map(|at| holder[at].1);
        if is_opaque && old.is_none() && !matches!(scope, Scope::Argument(_)) {
            return None;
        }
        let own = match old {
            Some(Held::Object(address)) => Some(address),
            _ => None,
        };
        let address = self.heap.take_in(seen, identity, own, &mut self.values);
        let held = address.map_or(Held::Value(seen.value), Held::Object);
        let holder = self.holder(scope)?;
        match before {
            Some(at) => holder[at].1 = held,
            None => holder.push((variable, held)),
        }
        let (mut value, mut object, mut is_new) = (seen.value, None, old != Some(held));
        if let Some(address) = address {
            if self.heap.hold(address) {
                let number = self.free.pop_first().unwrap_or(self.objects.len());
                self.objects.insert(address, (number, None));
            }
            value = self.heap.value(address, &mut self.values);
            let (number, told) = self.objects.get_mut(&address)?;
            is_new |= told.replace(value) != Some(value);
            object = Some(*number);
        }
        old.inspect(|&old| self.release(old));
        if is_new {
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

    fn release(&mut self, held: Held) {
        if let Held::Object(address) = held
            && self.heap.release(address)
        {
            self.free
                .extend(self.objects.remove(&address).map(|it| it.0));
        }
    }

    /// Shows a change in every frame that can see it, and not only where it was seen.
    fn spread(&mut self) {
        let mut changed = take(&mut self.heap.changed);
        changed.dedup();
        for address in changed {
            if let Some((object, told)) = self.objects.get_mut(&address) {
                let (object, value) = (*object, self.heap.value(address, &mut self.values));
                if told.replace(value) != Some(value) {
                    self.changes.push(Change::Object { object, value });
                }
                let inside = self.heap.inside(address, &self.values);
                let held = |address| self.objects.get(&address).map(|it| it.0);
                (self.changes).extend(self.aliases.update(object, inside, held));
            }
        }
    }

    fn push(&mut self, event: Event) {
        if !self.heap.changed.is_empty() {
            self.spread();
        }
        let plain = match (event, &self.changes[..]) {
            (Event::Line(line), []) => Some(line as usize * 3),
            (Event::Line(line), &[Change::Tested { held, .. }]) => {
                Some(line as usize * 3 + 1 + usize::from(held))
            }
            _ => None,
        };
        if let Some(&Some(id)) = plain.and_then(|at| self.plain.get(at))
            && self.table[id as usize].changes == self.changes
        {
            self.changes.clear();
            return self.order.push(id);
        }
        let changes = take(&mut self.changes);
        let id = *(self.ids.entry(RecordedStep { event, changes })).or_insert_with_key(|step| {
            self.table.push(step.clone());
            self.table.len() as u32 - 1
        });
        if let Some(at) = plain {
            self.plain.resize(self.plain.len().max(at + 1), None);
            self.plain[at] = Some(id);
        }
        self.order.push(id);
    }
}
