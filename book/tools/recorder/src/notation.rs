//! Values in LeetCode's notation, which is the same in every language.

use super::{NodeId, Recording, Value, ValueId};
use queens_code::value::{Declared, Shape, links};
use std::collections::HashMap;

/// Trees that share their branches can be far larger written out than in memory.
const NODES: usize = 1_000_000;

/// In place of what is not known, or would never end.
const MORE: &str = "…";

impl Recording {
    /// What the call came to, as the reader should see it.
    pub fn answer(&self) -> Option<String> {
        let result = self.result?;
        let Some(returns) = &self.returns else {
            return Some(self.show(result));
        };
        let mut writer = Writer::new(self, result);
        Some(match writer.node(result).filter(|_| returns.is_one_node) {
            Some((own, _)) => writer.write(own, None),
            None => writer.write(
                result,
                Some(&returns.declared).filter(|_| !returns.is_one_node),
            ),
        })
    }

    /// `[3,9,20,null,null,15,7]` for a tree, and `["a","b"]` for characters.
    pub fn notation(&self, value: ValueId) -> String {
        Writer::new(self, value).write(value, None)
    }
}

struct Writer<'a> {
    recording: &'a Recording,
    /// For following a [`Value::Link`].
    nodes: HashMap<NodeId, ValueId>,
    written: usize,
}

impl<'a> Writer<'a> {
    fn new(recording: &'a Recording, whole: ValueId) -> Writer<'a> {
        let (mut nodes, mut waiting) = (HashMap::new(), vec![whole]);
        while let Some(id) = waiting.pop() {
            if let Value::Record(_, _, Some(node)) = recording.values[id] {
                nodes.insert(node, id);
            }
            waiting.extend(recording.values[id].parts());
        }
        Writer {
            recording,
            nodes,
            written: 0,
        }
    }

    /// Past a link, or Rust's `Some`.
    fn inner(&self, id: ValueId) -> ValueId {
        match &self.recording.values[id] {
            Value::Link(_, node) => self.nodes.get(node).copied().unwrap_or(id),
            Value::Record(name, fields, _) if name == "Some" && fields.len() == 1 => {
                self.inner(fields[0].1)
            }
            _ => id,
        }
    }

    /// Its value and its links, if it is a node of a list or a binary tree.
    fn node(&self, id: ValueId) -> Option<(ValueId, Vec<ValueId>)> {
        let Value::Record(_, fields, _) = &self.recording.values[self.inner(id)] else {
            return None;
        };
        let field = |name: &str| Some(fields.iter().find(|it| it.0 == name)?.1);
        let links = links(|name| field(name).is_some())?;
        let own = fields.iter().find(|it| !links.contains(&&it.0[..]))?;
        Some((own.1, links.iter().filter_map(|it| field(it)).collect()))
    }

    fn write(&mut self, id: ValueId, declared: Option<&Declared>) -> String {
        let (id, shape) = (self.inner(id), declared.map(|it| &it.shape));
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let real = |number: f64| format!("{number:.5}");
        let recording = self.recording;
        match (&recording.values[id], shape) {
            (value, Some(Shape::Nodes(_))) if value.is_nothing() => "[]".to_owned(),
            (value, _) if value.is_nothing() => "null".to_owned(),
            (Value::Integer(number), Some(Shape::Real)) => real(*number as f64),
            (Value::Bool(truth), _) => truth.to_string(),
            (Value::Char(letter), _) => serde_json::json!(letter).to_string(),
            (Value::Text(text), _) => serde_json::json!(text).to_string(),
            (Value::Word(word), _) if word.contains('.') => {
                word.parse().map_or(MORE.to_owned(), real)
            }
            (Value::Word(word), _) if word == "nullopt" => "null".to_owned(),
            (Value::Link(..), _) => MORE.to_owned(),
            (Value::List(items) | Value::Tuple(items) | Value::Set(items), _) => {
                let inner = match shape {
                    Some(Shape::List(inner)) => Some(&**inner),
                    _ => None,
                };
                list(items.iter().map(|&it| self.write(it, inner)).collect())
            }
            (Value::Map(pairs), _) => {
                let pair =
                    |&(key, value): &(_, _)| self.write(key, None) + ":" + &self.write(value, None);
                format!("{{{}}}", Vec::from_iter(pairs.iter().map(pair)).join(","))
            }
            _ if self.node(id).is_some() => list(self.levels(id)),
            _ => recording.show(id),
        }
    }

    /// Level by level, with `null` for a child that is missing. A list is a tree of only children.
    fn levels(&mut self, root: ValueId) -> Vec<String> {
        // Each with the place of its parent.
        let mut queue: Vec<(ValueId, Option<usize>)> = vec![(root, None)];
        let mut items = Vec::new();
        while let Some(&(id, parent)) = queue.get(items.len()) {
            let mut above = std::iter::successors(parent, |&at| queue[at].1);
            let is_cycle = above.any(|at| queue[at].0 == id);
            self.written += 1;
            let item = match self.node(id) {
                _ if is_cycle || self.written > NODES => MORE.to_owned(),
                Some((own, links)) => {
                    queue.extend(links.iter().map(|&it| (self.inner(it), Some(items.len()))));
                    // A node that held itself as its value would be written for ever.
                    match self.recording.values[own].parts().is_empty() && self.node(own).is_none()
                    {
                        true => self.write(own, None),
                        false => self.recording.show(own),
                    }
                }
                None => self.write(id, None),
            };
            items.push(item);
        }
        while items.pop_if(|last| last == "null").is_some() {}
        items
    }
}
