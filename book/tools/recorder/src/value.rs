//! Snapshots of values, the same for every language.

pub type ValueId = usize;

/// The identity of a *node*: an object or a struct that may link to others. It counts from 1, and
/// is the same in every value and at every step.
pub type NodeId = u32;

/// The parts of a value have smaller ids than it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Integer(i64),
    Bool(bool),
    Char(char),
    Text(String),
    /// Shown as it is: `2.5`, `None`, `null`, an enum's name, or `?` for what cannot be read.
    Word(String),
    /// The last item of a container that is too large to keep, or all of one that lies too deep.
    More,
    /// Arrays, vectors, stacks and queues.
    List(Vec<ValueId>),
    Tuple(Vec<ValueId>),
    /// Sorted.
    Set(Vec<ValueId>),
    /// Sorted by key.
    Map(Vec<(ValueId, ValueId)>),
    /// An object or a struct. The fields of `Some(3)` have empty names. A node that a
    /// [`Link`](Value::Link) in the same value leads to has its number in its name: `Node#2`.
    Record(String, Vec<(String, ValueId)>, Option<NodeId>),
    /// A node that the same value has already, under this name. It has two parents, or is in a cycle.
    Link(String, NodeId),
}

impl Value {
    /// Whether it is what a link holds when it leads nowhere.
    pub fn is_nothing(&self) -> bool {
        matches!(self, Value::Word(word) if ["None", "null"].contains(&&word[..]))
    }

    pub fn parts(&self) -> Vec<ValueId> {
        match self {
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => items.clone(),
            Value::Map(pairs) => pairs
                .iter()
                .flat_map(|&(key, value)| [key, value])
                .collect(),
            Value::Record(_, fields, _) => fields.iter().map(|field| field.1).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn parts_mut(&mut self) -> Vec<&mut ValueId> {
        match self {
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
                items.iter_mut().collect()
            }
            Value::Map(pairs) => pairs
                .iter_mut()
                .flat_map(|(key, value)| [key, value])
                .collect(),
            Value::Record(_, fields, _) => fields.iter_mut().map(|field| &mut field.1).collect(),
            _ => Vec::new(),
        }
    }
}
