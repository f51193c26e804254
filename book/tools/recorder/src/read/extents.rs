//! Rust lends part of a vector as a slice, a row or an item, and nothing in a value's text says
//! so. Its prelude tells where the items are, and a change is copied to all that have them too.

use super::heap::Address;
use super::text::Values;
use crate::{Value, ValueId};

/// The extents that are kept, which are those told last.
const MOST: usize = 512;

/// Some items that lie side by side in memory.
#[derive(Clone, Copy)]
pub struct Extent {
    /// An item's bytes in the low half, and a mark of its type in the high half.
    pub kind: u64,
    pub start: u64,
    pub count: u64,
    /// 0 if the only item is the object itself, 1 for its items, and from 2 for those of each row.
    pub level: usize,
}

impl Extent {
    fn stride(self) -> u64 {
        (self.kind & u64::from(u32::MAX)).max(1)
    }

    fn end(self) -> u64 {
        (self.start).saturating_add(self.count.saturating_mul(self.stride()))
    }

    fn overlaps(self, other: Extent) -> bool {
        self.start < other.end() && other.start < self.end()
    }

    fn items(self, whole: ValueId, values: &Values) -> Option<Vec<ValueId>> {
        let list = |value: ValueId| match &values.table[value] {
            Value::List(items) => Some(items),
            _ => None,
        };
        match self.level {
            0 => Some(vec![whole]),
            1 => list(whole).cloned(),
            row => list(*list(whole)?.get(row - 2)?).cloned(),
        }
    }

    /// The value of its object, with other items.
    fn with_items(self, whole: ValueId, items: Vec<ValueId>, values: &mut Values) -> ValueId {
        match self.level {
            0 => items[0],
            1 => values.id(Value::List(items)),
            row => {
                let mut rows = values.table[whole].parts();
                rows[row - 2] = values.id(Value::List(items));
                values.id(Value::List(rows))
            }
        }
    }
}

#[derive(Default)]
pub struct Extents(Vec<(Address, Extent)>);

impl Extents {
    /// When an owner can be looked at, whatever else was in its memory is dead.
    pub fn set(&mut self, object: Address, extents: &[Extent], is_owner: bool) {
        let is_dead = |old: Extent| is_owner && extents.iter().any(|it| it.overlaps(old));
        self.0.retain(|&(it, old)| it != object && !is_dead(old));
        self.0.extend(extents.iter().map(|&it| (object, it)));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// For each other object that shares items with this one: this one's extent, and its own.
    pub fn sharing(&self, object: Address) -> Vec<(Extent, Address, Extent)> {
        let mut found = Vec::new();
        for &(_, from) in self.0.iter().filter(|it| it.0 == object) {
            let shares = |it: &&(Address, Extent)| {
                it.0 != object && it.1.kind == from.kind && it.1.overlaps(from)
            };
            found.extend(
                self.0
                    .iter()
                    .filter(shares)
                    .map(|&(other, to)| (from, other, to)),
            );
        }
        found
    }
}

/// The value of the second object, once it has the items that it shares with the first.
pub fn copied(
    (from, source): (Extent, ValueId),
    (to, target): (Extent, ValueId),
    values: &mut Values,
) -> Option<ValueId> {
    let (new, mut items) = (from.items(source, values)?, to.items(target, values)?);
    let start = from.start.max(to.start);
    let skipped = |it: Extent| ((start - it.start) / it.stride()) as usize;
    let new = new.iter().take(from.count as usize).skip(skipped(from));
    for (item, &new) in items
        .iter_mut()
        .take(to.count as usize)
        .skip(skipped(to))
        .zip(new)
    {
        if values.table[*item] != Value::More && values.table[new] != Value::More {
            *item = new;
        }
    }
    Some(to.with_items(target, items, values))
}
