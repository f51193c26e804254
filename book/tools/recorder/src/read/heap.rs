//! The program's objects, as far as the probes have seen them.
//!
//! A probe sees only what the running function can reach, but a waiting frame may hold the same
//! objects by another way. So each object is kept once, with references to those that it holds,
//! and a variable's value is put together from them again whenever one of them has changed.

use super::extents::{self, Extent, Extents};
use super::text::{Seen, Values};
use crate::{NodeId, Value, ValueId};
use std::collections::{HashMap, HashSet};
use std::mem::take;

/// Where an object is, and for Rust's vectors and slices where its items are. 0 is unknown.
pub type Identity = [u64; 2];

/// A position in the heap.
pub type Address = usize;

/// A value goes this many objects deep, as far as the preludes look, and has this many in all.
const LEVELS: usize = 25;
const OBJECTS: usize = 2500;

/// Aliases are sought this many containers deep.
const ALIAS_LEVELS: usize = 4;

#[derive(Default)]
pub struct Heap {
    objects: Vec<Object>,
    by_place: HashMap<u64, Address>,
    by_items: HashMap<u64, Address>,
    extents: Extents,
    nodes: NodeId,
    /// Those that variables hold, and whose values or aliases may have changed.
    pub changed: Vec<Address>,
    /// Whether a value is put together with all that the probes wrote of it.
    pub is_whole: bool,
}

#[derive(Default)]
struct Object {
    /// With references for the objects in it.
    content: Option<ValueId>,
    /// With their values, until one of them changes.
    value: Option<ValueId>,
    /// How often `value` has been dropped.
    age: u32,
    /// The objects whose values have this one in them, each with its age then.
    dependents: Vec<(Address, u32)>,
    items: u64,
    has_identity: bool,
    /// Whether it keeps its identity wherever it is, as a struct of Rust's that is moved does not.
    is_fixed: bool,
    /// Whether it is a field or a pointer, which in a value is just what it holds.
    is_slot: bool,
    node: Option<NodeId>,
    holders: usize,
}

/// The making of one value.
#[derive(Default)]
struct Assembly {
    root: (Address, u32),
    path: Vec<Address>,
    count: usize,
    nodes: HashSet<Address>,
    /// The nodes that were met a second time.
    shared: HashSet<Address>,
}

impl Heap {
    /// Takes in what a probe saw, and gives the object that it is, if it is one. A value with no
    /// identity may still hold objects, and then goes into `own`, or else a new place.
    pub fn take_in(
        &mut self,
        seen: &Seen,
        identity: Identity,
        own: Option<Address>,
        values: &mut Values,
    ) -> Option<Address> {
        for sighting in &seen.objects {
            let address = self.at(sighting.identity);
            let object = &mut self.objects[address];
            (object.is_fixed, object.is_slot) = (!sighting.is_slot, sighting.is_slot);
            self.write(address, sighting.content, values);
        }
        let address = match values.referent(seen.value) {
            Some(place) => return Some(self.at(place)),
            None if identity != [0, 0] => self.find(identity),
            None if values.has_references(seen.value) => {
                let own = own.filter(|&it| !self.objects[it].has_identity);
                own.unwrap_or_else(|| self.add())
            }
            None => return None,
        };
        if self.write(address, seen.value, values) {
            for (from, other, to) in self.extents.sharing(address) {
                let old = self.objects[other].content;
                let new =
                    old.and_then(|old| extents::copied((from, seen.value), (to, old), values));
                new.inspect(|&new| _ = self.write(other, new, values));
            }
        }
        Some(address)
    }

    pub fn locate(&mut self, identity: Identity, extents: &[Extent], is_owner: bool) {
        let address = self.find(identity);
        self.extents.set(address, extents, is_owner);
    }

    /// Says whether it is the first holder.
    pub fn hold(&mut self, address: Address) -> bool {
        self.objects[address].holders += 1;
        let is_first = self.objects[address].holders == 1;
        if is_first {
            self.changed.push(address);
            self.tell_containers(address);
        }
        is_first
    }

    /// Says whether it was the last.
    pub fn release(&mut self, address: Address) -> bool {
        self.objects[address].holders -= 1;
        let is_last = self.objects[address].holders == 0;
        if is_last {
            self.tell_containers(address);
        }
        is_last
    }

    /// Whether it is an alias in those that contain it depends on whether it is held.
    fn tell_containers(&mut self, address: Address) {
        let object = &self.objects[address];
        if object.node.is_none() {
            let is_current = |&&(it, age): &&(Address, u32)| self.objects[it].age == age;
            let containers = object.dependents.iter().filter(is_current);
            self.changed.extend(containers.map(|it| it.0));
        }
    }

    /// The objects in one that are no nodes, nor in a node, each with the way to it.
    pub fn inside(&self, address: Address, values: &Values) -> Vec<(Address, Vec<usize>)> {
        let is_container =
            |&it: &Address| self.objects[it].node.is_none() && !self.objects[it].is_slot;
        let (mut found, mut opened) = (Vec::new(), HashSet::new());
        let content = self.objects[address].content;
        let content = content.filter(|&it| values.has_references(it));
        let mut waiting = Vec::from_iter(content.map(|it| (it, Vec::new())));
        while let Some((value, place)) = waiting.pop() {
            let value = &values.table[value];
            // These are sorted again once their objects are filled in.
            let is_reordered = match value {
                Value::Map(pairs) => pairs.iter().any(|it| values.has_references(it.0)),
                other => matches!(other, Value::Set(_)),
            };
            if is_reordered || place.len() == ALIAS_LEVELS {
                continue;
            }
            let parts = value.parts().into_iter().enumerate();
            for (at, mut part) in parts.filter(|it| values.has_references(it.1)) {
                let place = || [&place[..], &[at]].concat();
                if let Some(identity) = values.referent(part) {
                    let inner = self.by_place.get(&identity).copied();
                    let Some(inner) = inner.filter(is_container) else {
                        continue;
                    };
                    found.push((inner, place()));
                    match self.objects[inner].content {
                        Some(it) if values.has_references(it) && opened.insert(inner) => part = it,
                        _ => continue,
                    }
                }
                waiting.push((part, place()));
            }
        }
        found
    }

    pub fn value(&mut self, address: Address, values: &mut Values) -> ValueId {
        if let Some(value) = self.objects[address].value.filter(|_| !self.is_whole) {
            return value;
        }
        let mut assembly = Assembly {
            root: (address, self.objects[address].age),
            ..Assembly::default()
        };
        let mut value = self.object(address, &mut assembly, values);
        // A node that is met twice is named at its first place too, which was too early to know.
        if !assembly.shared.is_empty() {
            (assembly.count, assembly.nodes) = (0, HashSet::new());
            value = self.object(address, &mut assembly, values);
        }
        *self.objects[address].value.insert(value)
    }

    fn add(&mut self) -> Address {
        self.objects.push(Object::default());
        self.objects.len() - 1
    }

    fn at(&mut self, place: u64) -> Address {
        *self.by_place.entry(place).or_insert_with(|| {
            self.objects.push(Object {
                has_identity: true,
                ..Object::default()
            });
            self.objects.len() - 1
        })
    }

    fn find(&mut self, [place, items]: Identity) -> Address {
        if place == 0 {
            let is_whole =
                |&it: &Address| self.objects[it].holders > 0 && self.objects[it].items == items;
            let vector = self.by_items.get(&items).copied().filter(is_whole);
            return vector.unwrap_or_else(|| self.at(items));
        }
        let address = self.at(place);
        self.objects[address].items = items;
        if items != 0 {
            self.by_items.insert(items, address);
        }
        address
    }

    /// Says whether that is a change.
    fn write(&mut self, address: Address, content: ValueId, values: &Values) -> bool {
        let object = &mut self.objects[address];
        // Less is written of a list when it is inside another, which is no change in it.
        let is_known =
            |old| old == content || (object.holders > 0 && values.abridges(content, old));
        if object.content.is_some_and(is_known) {
            return false;
        }
        object.content = Some(content);
        let own = (address, object.age);
        for (dependent, age) in take(&mut object.dependents).into_iter().chain([own]) {
            let object = &mut self.objects[dependent];
            if object.age == age {
                (object.value, object.age) = (None, age + 1);
                self.changed
                    .extend((object.holders > 0).then_some(dependent));
            }
        }
        true
    }

    fn object(
        &mut self,
        address: Address,
        assembly: &mut Assembly,
        values: &mut Values,
    ) -> ValueId {
        if !self.is_whole && (assembly.path.len() >= LEVELS || assembly.count >= OBJECTS) {
            return values.id(Value::More);
        }
        assembly.count += 1;
        self.depend(assembly.root, address);
        let Some(content) = self.objects[address].content else {
            return values.id(Value::More);
        };
        if self.objects[address].is_slot {
            return self.part(content, assembly, values);
        }
        let node = self.node(address, content, values);
        if let (Some(node), Value::Record(name, ..)) = (node, &values.table[content])
            && !assembly.nodes.insert(address)
        {
            assembly.shared.insert(address);
            return values.id(Value::Link(format!("{name}#{node}"), node));
        } else if assembly.path.contains(&address) {
            let is_map = matches!(values.table[content], Value::Map(_));
            return values.id(Value::Word(
                if is_map { "{...}" } else { "[...]" }.to_owned(),
            ));
        } else if node.is_none() && !values.has_references(content) {
            return content;
        }
        assembly.path.push(address);
        let mut value = self.filled(content, assembly, values);
        assembly.path.pop();
        if let (Some(node), Value::Record(name, _, number)) = (node, &mut value) {
            *number = Some(node);
            if assembly.shared.contains(&address) {
                *name = format!("{name}#{node}");
            }
        }
        values.id(value)
    }

    fn filled(&mut self, content: ValueId, assembly: &mut Assembly, values: &mut Values) -> Value {
        let mut value = values.table[content].clone();
        for part in value.parts_mut() {
            *part = self.part(*part, assembly, values);
        }
        values.sort(&mut value);
        value
    }

    fn part(&mut self, part: ValueId, assembly: &mut Assembly, values: &mut Values) -> ValueId {
        if let Some(place) = values.referent(part) {
            let address = self.at(place);
            self.object(address, assembly, values)
        } else if values.has_references(part) {
            let filled = self.filled(part, assembly, values);
            values.id(filled)
        } else {
            part
        }
    }

    fn depend(&mut self, dependent: (Address, u32), on: Address) {
        if dependent.0 == on {
            return;
        }
        let mut dependents = take(&mut self.objects[on].dependents);
        if dependents.len() == dependents.capacity() {
            dependents.retain(|&(it, age)| self.objects[it].age == age);
            dependents.reserve(dependents.len());
        }
        dependents.push(dependent);
        self.objects[on].dependents = dependents;
    }

    /// A record of plain fields, such as a square, gets no number: a search makes them by the thousand.
    fn node(&mut self, address: Address, content: ValueId, values: &Values) -> Option<NodeId> {
        let (Value::Record(_, fields, _), object) =
            (&values.table[content], &mut self.objects[address])
        else {
            return None;
        };
        let may_link = |&(_, field): &(String, ValueId)| match &values.table[field] {
            Value::Integer(_) | Value::Bool(_) | Value::Char(_) | Value::Text(_) => false,
            word @ Value::Word(_) => word.is_nothing(),
            _ => true,
        };
        if object.node.is_none() && object.is_fixed && fields.iter().any(may_link) {
            self.nodes += 1;
            object.node = Some(self.nodes);
        }
        object.node
    }
}
