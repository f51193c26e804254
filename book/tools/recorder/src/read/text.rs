//! Reads values. Every prelude writes them as Rust's `{:?}` does: `[1, 2]`,
//! `("a", 'b')`, `{1, 2}`, `{1: 2}`, `Node { left: None }`, `Some(3)`. `..`, or
//! the end of the text, stands for what was left out. `{:}` is an empty map.
//!
//! An object has its identity before it, as in `[@7[1, 2], @8Node { next: @8 }]`. With nothing
//! after it, that is an object which is written elsewhere, or lies too deep. A field or a
//! pointer that may be lent by itself is a *slot*, and has `=` after its identity: `@9=None`.

use crate::{Value, ValueId};
use std::collections::HashMap;

const ITEMS: usize = 100;
const DEPTH: usize = 64;

/// The brackets round the innermost part of an answer: three for each of the nodes that a prelude writes.
const ANSWER_DEPTH: usize = 800;

/// The characters that are kept of a text in no known form.
const WORD: usize = 200;

/// What one text says. Each object in it is replaced by a *reference*, which only the heap can follow.
pub struct Seen {
    pub value: ValueId,
    pub objects: Vec<Sighting>,
}

pub struct Sighting {
    pub identity: u64,
    pub content: ValueId,
    pub is_slot: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Refers {
    ToNothing,
    To(u64),
    ByItsParts,
}

#[derive(Default)]
pub struct Values {
    pub table: Vec<Value>,
    refers: Vec<Refers>,
    ids: HashMap<Value, ValueId>,
    references: HashMap<u64, ValueId>,
    /// By their text, lists of plain items. A grid that changes keeps most of its rows.
    rows: HashMap<String, ValueId>,
    digits: [Option<ValueId>; 10],
    /// Those of the text that is being read.
    objects: Vec<Sighting>,
    is_whole: bool,
}

impl Values {
    /// From now on, no items are left out.
    pub fn keep_whole(&mut self) {
        self.is_whole = true;
        self.rows.clear();
    }

    pub fn id(&mut self, value: Value) -> ValueId {
        *self.ids.entry(value).or_insert_with_key(|value| {
            let refers = |part: &ValueId| self.refers[*part] != Refers::ToNothing;
            self.refers.push(match value.parts().iter().any(refers) {
                true => Refers::ByItsParts,
                false => Refers::ToNothing,
            });
            self.table.push(value.clone());
            self.table.len() - 1
        })
    }

    pub fn read(&mut self, text: &str) -> Seen {
        let mut rest = text;
        let value = match self.value(&mut rest, 0) {
            Some(value) if rest.is_empty() => value,
            _ => self.id(Value::Word(text.chars().take(WORD).collect())),
        };
        let objects = std::mem::take(&mut self.objects);
        Seen { value, objects }
    }

    /// If it is a reference, the identity of its object.
    pub fn referent(&self, value: ValueId) -> Option<u64> {
        match self.refers[value] {
            Refers::To(identity) => Some(identity),
            _ => None,
        }
    }

    pub fn has_references(&self, value: ValueId) -> bool {
        self.refers[value] != Refers::ToNothing
    }

    /// Whether one value is the start of another, with the rest left out.
    pub fn abridges(&self, short: ValueId, long: ValueId) -> bool {
        let [mut short, long] = [short, long].map(|it| self.table[it].parts());
        let length = short.len();
        while short
            .pop_if(|last| self.table[*last] == Value::More)
            .is_some()
        {}
        short.len() < length && length <= long.len() && long.starts_with(&short)
    }

    /// Gives a set or a map an order that is the same in every run, as a hash table's is not.
    pub fn sort(&self, value: &mut Value) {
        match value {
            Value::Set(items) => items.sort_by_cached_key(|&item| self.rank(item)),
            Value::Map(pairs) => pairs.sort_by_cached_key(|&(key, _)| self.rank(key)),
            _ => {}
        }
    }

    fn object(&mut self, rest: &mut &str, depth: usize) -> Option<ValueId> {
        let end = rest[1..].find(|it: char| !it.is_ascii_digit());
        let Some(end) = end.map(|end| end + 1) else {
            // It may be the first half of a number.
            *rest = "";
            return Some(self.id(Value::More));
        };
        let identity = rest[1..end].parse().ok()?;
        let is_slot = rest[end..].starts_with('=');
        *rest = &rest[end + usize::from(is_slot)..];
        if !rest.starts_with([',', ':', ' ', ')', ']', '}']) {
            let content = self.value(rest, depth)?;
            self.objects.push(Sighting {
                identity,
                content,
                is_slot,
            });
        }
        Some(*self.references.entry(identity).or_insert_with(|| {
            self.refers.push(Refers::To(identity));
            self.table.push(Value::Link(String::new(), 0));
            self.table.len() - 1
        }))
    }

    fn value(&mut self, rest: &mut &str, depth: usize) -> Option<ValueId> {
        if depth > if self.is_whole { ANSWER_DEPTH } else { DEPTH } {
            *rest = "";
        }
        let value = match rest.as_bytes() {
            &[digit @ b'0'..=b'9', b',' | b']', ..] => {
                *rest = &rest[1..];
                let digit = usize::from(digit - b'0');
                let known = self.digits[digit];
                let id = known.unwrap_or_else(|| self.id(Value::Integer(digit as i64)));
                return Some(*self.digits[digit].insert(id));
            }
            [] => Value::More,
            [b'@', ..] => return self.object(rest, depth),
            [b'"', ..] => Value::Text(quoted(rest, '"')),
            [b'\'', ..] => (quoted(rest, '\'').chars().next()).map_or(Value::More, Value::Char),
            [b'[', ..] => return self.list(rest, depth),
            [b'(', ..] => Value::Tuple(values(self.entries(rest, ")", depth)?)),
            [b'{', b':', b'}', ..] => {
                *rest = &rest[3..];
                Value::Map(Vec::new())
            }
            [b'{', ..] => self.set_or_map(rest, depth)?,
            _ => return self.named(rest, depth),
        };
        Some(self.id(value))
    }

    fn list(&mut self, rest: &mut &str, depth: usize) -> Option<ValueId> {
        let row = rest.find(']').map(|end| &rest[..=end]);
        let row = row.filter(|_| depth > 0);
        if let Some((row, &id)) = row.and_then(|row| Some((row, self.rows.get(row)?))) {
            *rest = &rest[row.len()..];
            return Some(id);
        }
        let length = rest.len();
        let list = Value::List(values(self.entries(rest, "]", depth)?));
        let id = self.id(list);
        let is_plain = !self.has_references(id) && !rest.is_empty();
        if let Some(row) = row.filter(|row| row.len() == length - rest.len() && is_plain) {
            self.rows.insert(row.to_owned(), id);
        }
        Some(id)
    }

    fn set_or_map(&mut self, rest: &mut &str, depth: usize) -> Option<Value> {
        let entries = self.entries(rest, "}", depth)?;
        let more = self.id(Value::More);
        let pair =
            |&(key, value): &(Option<ValueId>, _)| key.map_or((more, more), |it| (it, value));
        let mut value = match entries.iter().all(|(key, _)| key.is_none()) {
            true => Value::Set(values(entries)),
            false => Value::Map(entries.iter().map(pair).collect()),
        };
        self.sort(&mut value);
        Some(value)
    }

    fn rank(&self, value: ValueId) -> Vec<(i64, String)> {
        match &self.table[value] {
            Value::Integer(number) => vec![(*number, String::new())],
            Value::Bool(truth) => vec![((*truth).into(), String::new())],
            Value::Char(letter) => vec![(0, letter.to_string())],
            Value::Text(text) | Value::Word(text) | Value::Link(text, _) => vec![(0, text.clone())],
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
                items.iter().flat_map(|&item| self.rank(item)).collect()
            }
            Value::Record(_, fields, _) => fields.iter().flat_map(|it| self.rank(it.1)).collect(),
            Value::Map(_) | Value::More => vec![(i64::MAX, String::new())],
        }
    }

    /// A number, a word, or a record.
    fn named(&mut self, rest: &mut &str, depth: usize) -> Option<ValueId> {
        let end = rest.find([',', ':', ' ', '(', ')', '[', ']', '{', '}']);
        let word;
        (word, *rest) = rest.split_at(end.unwrap_or(rest.len()));
        let value = match word {
            "" => return None,
            _ if rest.starts_with('(') || rest.starts_with(" {") => {
                *rest = rest.trim_start();
                let close = if rest.starts_with('(') { ")" } else { "}" };
                let entries = self.entries(rest, close, depth)?;
                if let ("Cell" | "RefCell" | "Mutex", Some(&(_, inner))) = (word, entries.first()) {
                    return Some(inner);
                }
                let field = |(key, value): (Option<ValueId>, _)| match key.map(|it| &self.table[it])
                {
                    Some(Value::Word(name)) => (name.clone(), value),
                    _ => (String::new(), value),
                };
                Value::Record(
                    word.to_owned(),
                    entries.into_iter().map(field).collect(),
                    None,
                )
            }
            ".." => Value::More,
            // It may be the first half of a number.
            _ if rest.is_empty() && depth > 0 => Value::More,
            "true" | "false" => Value::Bool(word == "true"),
            _ => (word.parse()).map_or_else(|_| Value::Word(word.to_owned()), Value::Integer),
        };
        Some(self.id(value))
    }

    /// What lies between two brackets, each item with its key if it has one.
    fn entries(
        &mut self,
        rest: &mut &str,
        close: &str,
        depth: usize,
    ) -> Option<Vec<(Option<ValueId>, ValueId)>> {
        let mut entries: Vec<(Option<ValueId>, ValueId)> = Vec::new();
        *rest = &rest[1..];
        loop {
            while let [b',' | b' ', ..] = rest.as_bytes() {
                *rest = &rest[1..];
            }
            if rest.is_empty() || rest.starts_with(close) {
                break;
            }
            let mut entry = (None, self.value(rest, depth + 1)?);
            if let [b':', ..] = rest.as_bytes() {
                *rest = rest[1..].trim_start();
                entry = (Some(entry.1), self.value(rest, depth + 1)?);
            }
            entries.push(entry);
        }
        let says_so = |it: &(_, ValueId)| self.table[it.1] == Value::More;
        let most = if self.is_whole { usize::MAX } else { ITEMS };
        if entries.len() > most || (rest.is_empty() && !entries.last().is_some_and(says_so)) {
            entries.truncate(most);
            entries.push((None, self.id(Value::More)));
        }
        *rest = rest.get(1..).unwrap_or_default();
        Some(entries)
    }
}

fn values(entries: Vec<(Option<ValueId>, ValueId)>) -> Vec<ValueId> {
    entries.into_iter().map(|(_, value)| value).collect()
}

fn quoted(rest: &mut &str, quote: char) -> String {
    let (mut text, mut letters) = (String::new(), rest[1..].chars());
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        text.push(match (letter == '\\').then(|| letters.next()).flatten() {
            None => letter,
            Some('n') => '\n',
            Some('t') => '\t',
            Some('r') => '\r',
            Some('0') => '\0',
            Some('u') => {
                let digits = letters.by_ref().skip(1).take_while(|&digit| digit != '}');
                let code = u32::from_str_radix(&digits.collect::<String>(), 16);
                code.ok().and_then(char::from_u32).unwrap_or('\u{fffd}')
            }
            Some(other) => other,
        });
    }
    *rest = letters.as_str();
    text
}
