//! Arguments and answers are JSON values, whatever language they pass through.
//!
//! An exercise says what [`Type`] each has, and a program's own function what it has [`Declared`].
//! `nodes` is the form of a list or a tree, and `class` finds their class in a program.
//! A reader types them in [`notation`].

mod class;
mod declared;
mod nodes;
pub mod notation;

pub use class::{Class, links};
pub use declared::{Declared, Shape};
pub(crate) use declared::{Passed, Types};
pub use nodes::Nodes;
use regex_lite::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

/// What a parameter or an answer is. Each harness has its own types for these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A whole number.
    Number,
    /// Only as an answer.
    Bool,
    /// As an argument, with no quote, backslash or line break in it.
    Text,
    /// A row and a column.
    Square,
    List(&'static Type),
    /// Only as an answer: one of these, or `null`.
    Optional(&'static Type),
    /// The first node of a linked list or a tree, which may be empty.
    Nodes(&'static Nodes),
}

impl Type {
    pub const NUMBERS: Type = Type::List(&Type::Number);
    pub const SQUARES: Type = Type::List(&Type::Square);
    pub const BOARDS: Type = Type::List(&Type::NUMBERS);
    pub const LINKED_LIST: Type = Type::Nodes(&Nodes {
        name: "ListNode",
        links: &["next"],
    });
    pub const TREE: Type = Type::Nodes(&Nodes {
        name: "Node",
        links: &["left", "right"],
    });

    pub(crate) fn nodes(self) -> Option<&'static Nodes> {
        match self {
            Type::Nodes(nodes) => Some(nodes),
            _ => None,
        }
    }

    /// `value` as this type has it, if it is of this type. A `Bool` may be 0 or 1.
    pub fn accept(self, value: &Value) -> Option<Value> {
        match (self, value) {
            (Type::Optional(_), Value::Null)
            | (Type::Bool, Value::Bool(_))
            | (Type::Text, Value::String(_)) => Some(value.clone()),
            (Type::Optional(inner), _) => inner.accept(value),
            (Type::Nodes(nodes), _) => nodes.accept(value),
            (Type::Bool, _) => Some(json!(value.as_u64().filter(|&bit| bit < 2)? == 1)),
            (Type::Number, Value::Number(number)) => match number.as_f64()? {
                _ if !number.is_f64() => Some(value.clone()),
                float => (float == float as i64 as f64).then(|| json!(float as i64)),
            },
            (Type::Square, Value::Array(two)) if two.len() == 2 => Type::NUMBERS.accept(value),
            (Type::List(inner), Value::Array(items)) => {
                items.iter().map(|item| inner.accept(item)).collect()
            }
            _ => None,
        }
    }

    /// With squares as `(0, 1)` and lists as `[0, 1]`, which all harnesses read.
    pub fn write(self, value: &Value) -> String {
        let items =
            |inner: Type| -> Vec<String> { items(value).map(|item| inner.write(item)).collect() };
        match self {
            _ if !value.is_array() => value.to_string(),
            Type::Square => format!("({})", items(Type::Number).join(", ")),
            Type::Optional(inner) => inner.write(value),
            Type::List(inner) => format!("[{}]", items(*inner).join(", ")),
            _ => format!("[{}]", items(self).join(", ")),
        }
    }
}

/// Reads JSON, or what Rust's `{:?}` writes. Anything else is kept as text.
pub fn parse(text: &str) -> Value {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|Some\(|None|[(){}]"#).expect("it is valid")
    });
    let as_json = || {
        let mut closers = Vec::new();
        let json = TOKEN.replace_all(text, |token: &regex_lite::Captures| {
            closers.extend(match &token[0] {
                "Some(" => Some(""),
                "(" | "{" => Some("]"),
                _ => None,
            });
            match &token[0] {
                "Some(" => "",
                "(" | "{" => "[",
                ")" | "}" => closers.pop().unwrap_or(")"),
                "None" => "null",
                string => string,
            }
            .to_owned()
        });
        serde_json::from_str(&json)
    };
    (serde_json::from_str(text).or_else(|_| as_json())).unwrap_or_else(|_| json!(text))
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rusts_own_notation_is_read() {
        assert_eq!(parse("Some([(0, 1), (2, 3)])"), json!([[0, 1], [2, 3]]));
        assert_eq!(
            parse(r#"{"(None\")", "Some("}"#),
            json!(["(None\")", "Some("])
        );
        assert_eq!(parse("None"), Value::Null);
        assert_eq!(parse("Board { n: 4 }"), json!("Board { n: 4 }"));
    }

    #[test]
    fn only_a_value_of_the_type_is_accepted() {
        assert_eq!(Type::Bool.accept(&json!(1)), Some(json!(true)));
        assert_eq!(Type::Number.accept(&json!(92.0)), Some(json!(92)));
        for (kind, value) in [
            (Type::Bool, json!(2)),
            (Type::Bool, Value::Null),
            (Type::Number, json!(0.5)),
            (Type::Number, json!("92")),
            (Type::SQUARES, json!([[0, 1, 2]])),
            (Type::BOARDS, json!([0])),
        ] {
            assert_eq!(kind.accept(&value), None, "{value}");
        }
    }
}
