//! Values as text.

use super::{Recording, Value, ValueId};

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
            Value::Word(word) | Value::Link(word, _) => word.clone(),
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
            Value::Record(name, fields, _) => {
                let field = |(name, value): &(String, ValueId)| match name.as_str() {
                    "" => self.show(*value),
                    _ => format!("{name}: {}", self.show(*value)),
                };
                format!("{name}({})", joined(fields.iter().map(field).collect()))
            }
        }
    }
}
