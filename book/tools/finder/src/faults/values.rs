//! When a value of one program is the same as a value of another, in any two languages.

use queens_recorder::{Recording, Value, ValueId};
use std::cell::RefCell;
use std::collections::HashMap;

/// Each language writes fractions to its own number of places.
const TOLERANCE: f64 = 1e-5;

pub struct Values<'a> {
    own: &'a Recording,
    right: &'a Recording,
    known: RefCell<HashMap<(ValueId, ValueId), bool>>,
}

impl<'a> Values<'a> {
    pub fn new(own: &'a Recording, right: &'a Recording) -> Values<'a> {
        Values {
            own,
            right,
            known: RefCell::default(),
        }
    }

    /// What was not recorded is taken to be the same, so that a difference is always a real one.
    pub fn same(&self, own: ValueId, right: ValueId) -> bool {
        let (own, right) = (bare(self.own, own), bare(self.right, right));
        let (a, b) = (&self.own.values[own], &self.right.values[right]);
        if let (Value::Integer(a), Value::Integer(b)) = (a, b) {
            return a == b;
        } else if let Some(&same) = self.known.borrow().get(&(own, right)) {
            return same;
        }
        let same = match (a, b) {
            _ if is_unknown(a) || is_unknown(b) => true,
            _ if a.is_nothing() || b.is_nothing() => a.is_nothing() && b.is_nothing(),
            (Value::Link(..), other) | (other, Value::Link(..)) => matches!(other, Value::Link(..)),
            _ if has_parts(a) && has_parts(b) => self.same_parts(&a.parts(), &b.parts()),
            _ => match (number(a), number(b)) {
                (Some(a), Some(b)) => a == b || (a - b).abs() <= TOLERANCE * a.abs().min(b.abs()),
                _ => letters(self.own, a).is_some_and(|it| Some(it) == letters(self.right, b)),
            },
        };
        self.known.borrow_mut().insert((own, right), same);
        same
    }

    fn same_parts(&self, own: &[ValueId], right: &[ValueId]) -> bool {
        for (&a, &b) in own.iter().zip(right) {
            if self.own.values[a] == Value::More || self.right.values[b] == Value::More {
                // In a list it stands for all the rest, but in a record for one field.
                if Some(&a) == own.last() || Some(&b) == right.last() {
                    return true;
                }
            } else if !self.same(a, b) {
                return false;
            }
        }
        own.len() == right.len()
    }

    /// The smallest parts that hold the first difference, and the way to them: `[2].left`.
    pub fn narrow(&self, own: ValueId, right: ValueId) -> (String, ValueId, ValueId) {
        let a = &self.own.values[bare(self.own, own)];
        let b = &self.right.values[bare(self.right, right)];
        let (own_parts, right_parts) = (a.parts(), b.parts());
        let mut pairs = own_parts.iter().zip(&right_parts);
        let at = pairs.position(|(&a, &b)| !self.same(a, b));
        let (at, way) = match (a, at.filter(|_| own_parts.len() == right_parts.len())) {
            (Value::List(_), Some(at)) => (at, format!("[{at}]")),
            (Value::Record(_, fields, _), Some(at)) if !fields[at].0.is_empty() => {
                (at, format!(".{}", fields[at].0))
            }
            (Value::Map(pairs), Some(at)) if at % 2 == 1 => {
                (at, format!("[{}]", self.own.show(pairs[at / 2].0)))
            }
            _ => return (String::new(), own, right),
        };
        let (rest, own, right) = self.narrow(own_parts[at], right_parts[at]);
        (way + &rest, own, right)
    }
}

/// Whether all of it was recorded.
pub fn is_whole(recording: &Recording, value: ValueId) -> bool {
    let value = &recording.values[value];
    !is_unknown(value) && value.parts().into_iter().all(|it| is_whole(recording, it))
}

/// The number of its items.
pub fn length(recording: &Recording, value: ValueId) -> Option<usize> {
    let length = match &recording.values[value] {
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => items.len(),
        Value::Map(pairs) => pairs.len(),
        Value::Text(text) => text.chars().count(),
        _ => return None,
    };
    is_whole(recording, value).then_some(length)
}

/// Without a wrapper such as `Some(…)`, which other languages do without.
fn bare(recording: &Recording, value: ValueId) -> ValueId {
    match &recording.values[value] {
        Value::Record(name, fields, _) if name == "Some" && fields.len() == 1 => fields[0].1,
        _ => value,
    }
}

fn is_unknown(value: &Value) -> bool {
    match value {
        Value::More => true,
        Value::Word(word) => word == "?",
        Value::Text(text) => text.ends_with('…'),
        _ => false,
    }
}

fn has_parts(value: &Value) -> bool {
    use Value::{List, Map, Record, Set, Tuple};
    matches!(value, List(_) | Tuple(_) | Set(_) | Map(_) | Record(..))
}

/// C has 0 and 1 for its truth values.
fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Integer(number) => Some(*number as f64),
        Value::Bool(truth) => Some(f64::from(*truth)),
        // A whole number too large for an `Integer` must be the same to its last digit.
        Value::Word(word) if word.contains(['.', 'n']) => word.parse().ok(),
        _ => None,
    }
}

/// A string in one language is an array of characters in another.
fn letters(recording: &Recording, value: &Value) -> Option<String> {
    match value {
        Value::Char(letter) => Some(letter.to_string()),
        Value::Text(text) | Value::Word(text) => Some(text.clone()),
        Value::List(items) => {
            let letter = |&item: &ValueId| match &recording.values[item] {
                it @ (Value::Char(_) | Value::Text(_)) => {
                    letters(recording, it).filter(|it| it.chars().count() == 1)
                }
                _ => None,
            };
            items.iter().map(letter).collect()
        }
        _ => None,
    }
}
