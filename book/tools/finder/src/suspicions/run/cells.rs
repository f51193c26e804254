//! Which cells of a value a write has changed.

use super::{Run, Write};
use queens_recorder::{Value, ValueId};

/// One cell. Where it has no value, it is not there: a list is shorter, or a set lacks it.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The way to it: a position in a list or a record, or the id of a key or a member.
    pub path: Vec<usize>,
    pub before: Option<ValueId>,
    pub after: Option<ValueId>,
}

/// A cell as the program would name it.
pub struct Entry {
    /// The last variable or field on the way to it: `seen`.
    pub name: String,
    /// `flags.seen[2]`, or for an item that was added the list or the set.
    pub text: String,
    /// What it is directly in.
    pub container: Option<ValueId>,
    /// How many lists it is in, since that name.
    pub lists: usize,
}

impl Run<'_> {
    pub fn edits(&self, write: &Write) -> Vec<Edit> {
        let mut edits = Vec::new();
        let (before, after) = (Some(write.before), Some(write.after));
        self.compare(before, after, &mut Vec::new(), &mut edits);
        edits
    }

    fn compare(
        &self,
        before: Option<ValueId>,
        after: Option<ValueId>,
        path: &mut Vec<usize>,
        edits: &mut Vec<Edit>,
    ) {
        if before == after {
            return;
        }
        let mut cell = |key, before, after| {
            path.push(key);
            self.compare(before, after, path, edits);
            path.pop();
        };
        match (
            before.map(|it| self.value(it)),
            after.map(|it| self.value(it)),
        ) {
            (Some(Value::List(old)), Some(Value::List(new)))
                if old.len() == new.len() || old.starts_with(new) || new.starts_with(old) =>
            {
                (0..old.len().max(new.len()))
                    .for_each(|at| cell(at, old.get(at).copied(), new.get(at).copied()));
            }
            // A text grows and shrinks as a list does, and the whole of it stands for its end.
            (Some(Value::Text(old)), Some(Value::Text(new))) if new.starts_with(old) => {
                cell(old.len(), None, after);
            }
            (Some(Value::Text(old)), Some(Value::Text(new))) if old.starts_with(new) => {
                cell(new.len(), before, None);
            }
            (Some(Value::Set(old)), Some(Value::Set(new))) => {
                let lost = old.iter().filter(|it| !new.contains(it));
                lost.for_each(|&it| cell(it, Some(it), None));
                let gained = new.iter().filter(|it| !old.contains(it));
                gained.for_each(|&it| cell(it, None, Some(it)));
            }
            (Some(Value::Map(old)), Some(Value::Map(new))) => {
                let added = new.iter().filter(|it| value_of(old, it.0).is_none());
                for &(key, _) in old.iter().chain(added) {
                    cell(key, value_of(old, key), value_of(new, key));
                }
            }
            (Some(Value::Record(_, old, one)), Some(Value::Record(_, new, other)))
                if one == other && old.len() == new.len() =>
            {
                (0..old.len()).for_each(|at| cell(at, Some(old[at].1), Some(new[at].1)));
            }
            _ => edits.push(Edit {
                path: path.clone(),
                before,
                after,
            }),
        }
    }

    /// `None` if the call that wrote has no name for it.
    pub fn entry(&self, write: &Write, edit: &Edit) -> Option<Entry> {
        let name = self.name(write.variable?);
        let mut entry = Entry {
            name: name.to_owned(),
            text: name.to_owned(),
            container: None,
            lists: 0,
        };
        let mut value = Some(write.after);
        for (depth, &key) in edit.path.iter().enumerate() {
            let is_added = depth + 1 == edit.path.len() && edit.before.zip(edit.after).is_none();
            entry.container = value;
            value = match self.value(value?) {
                Value::Record(_, fields, _) => {
                    let (field, inner) = fields.get(key)?;
                    if !field.is_empty() {
                        (entry.name, entry.lists) = (field.clone(), 0);
                        entry.text += &format!(".{field}");
                    }
                    Some(*inner)
                }
                Value::Map(pairs) => {
                    entry.text += &format!("[{}]", self.index.brief(key));
                    value_of(pairs, key)
                }
                Value::List(items) if !is_added => {
                    entry.lists += 1;
                    entry.text += &format!("[{key}]");
                    items.get(key).copied()
                }
                _ => None,
            };
        }
        Some(entry)
    }
}

fn value_of(pairs: &[(ValueId, ValueId)], key: ValueId) -> Option<ValueId> {
    Some(pairs.iter().find(|it| it.0 == key)?.1)
}
