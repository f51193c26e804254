//! Snapshots of values, the same for every language.

use super::Recording;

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

impl Recording {
    /// A value on one line: `[1, 3, 0, 2]`.
    pub fn show(&self, value: ValueId) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        let all = |items: &[ValueId]| joined(items.iter().map(|&it| self.show(it)).collect());
        match &self.values[value] {
            Value::Integer(number) => number.to_string(),
            Value::Bool(true) if self.language.id == "python" => "True".to_owned(),
            Value::Bool(false) if self.language.id == "python" => "False".to_owned(),
            Value::Bool(truth) => truth.to_string(),
            Value::Char(letter) => format!("{letter:?}"),
            Value::Text(text) => format!("{text:?}"),
            Value::Word(word) => word.clone(),
            Value::More => "…".to_owned(),
            Value::List(items) => format!("[{}]", all(items)),
            Value::Tuple(items) => format!("({})", all(items)),
            Value::Set(items) => format!("{{{}}}", all(items)),
            Value::Map(pairs) => {
                let pair = |&(key, value): &(ValueId, ValueId)| match self.values[key] {
                    Value::More => self.show(key),
                    _ => format!("{}: {}", self.show(key), self.show(value)),
                };
                format!("{{{}}}", joined(pairs.iter().map(pair).collect()))
            }
            Value::Record(name, fields) => {
                let field = |(name, value): &(String, ValueId)| match name.as_str() {
                    "" => self.show(*value),
                    _ => format!("{name}: {}", self.show(*value)),
                };
                format!("{name}({})", joined(fields.iter().map(field).collect()))
            }
        }
    }
}
