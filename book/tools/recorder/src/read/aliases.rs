//! Which containers inside an object are not copies: a variable holds them, or it has them twice.

use super::heap::Address;
use crate::{Alias, Change, ObjectId};
use std::collections::HashMap;

pub struct Aliases {
    pub table: Vec<Vec<Alias>>,
    ids: HashMap<Vec<Alias>, usize>,
    /// By object, what the steps last said of it, or of the one that had its number before.
    told: Vec<usize>,
}

impl Default for Aliases {
    fn default() -> Aliases {
        Aliases {
            table: vec![Vec::new()],
            ids: HashMap::from([(Vec::new(), 0)]),
            told: Vec::new(),
        }
    }
}

impl Aliases {
    /// Takes all that is `inside` an object, and gives a change if that is news.
    pub fn update(
        &mut self,
        object: ObjectId,
        mut inside: Vec<(Address, Vec<usize>)>,
        held: impl Fn(Address) -> Option<ObjectId>,
    ) -> Option<Change> {
        inside.sort_unstable();
        let groups = inside.chunk_by(|one, other| one.0 == other.0);
        let mut found: Vec<_> = groups
            .filter(|group| group.len() > 1 || held(group[0].0).is_some())
            .map(|group| Alias {
                object: held(group[0].0),
                places: group.iter().map(|it| it.1.clone()).collect(),
            })
            .collect();
        found.sort_unstable_by(|one, other| one.places.cmp(&other.places));
        let aliases = *self.ids.entry(found).or_insert_with_key(|found| {
            self.table.push(found.clone());
            self.table.len() - 1
        });
        self.told.resize(self.told.len().max(object + 1), 0);
        let is_news = std::mem::replace(&mut self.told[object], aliases) != aliases;
        is_news.then_some(Change::Aliases { object, aliases })
    }
}
