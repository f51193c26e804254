//! Snapshots of values, the same for every language.

pub type ValueId = usize;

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
    /// An object or a struct. The fields of `Some(3)` have empty names.
    Record(String, Vec<(String, ValueId)>),
}
