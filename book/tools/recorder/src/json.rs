//! A [`Recording`] as a page gets it. The meanings are those of the types.
//!
//! ```text
//! { "version": 1, "language": "python", "file": "queens.py", "source": "…",
//!   "call": null or "solve(4)", "result": null or VALUE, "detail": "lines" or "calls",
//!   "functions": [{ "name": "place", "line": 9, "lastLine": 17, "parameters": [VARIABLE…],
//!                   "calls": 17, "depth": 5, "recursive": true }…],
//!   "variables": [{ "name": "row", "kind": "argument", "local" or "shared",
//!                   "function": FUNCTION or null }…],
//!   "values": […], "steps": […], "order": […], "length": 812, "cut": false,
//!   "rest": "the start of what was printed after the last step",
//!   "ending": { "kind": "finished", "line": null or 14, "message": null or "…" } }
//! ```
//!
//! Capitals are positions in the tables. An ending's kind is `finished`, `crash`,
//! `endless-recursion`, `endless-loop` or `stopped`.
//!
//! A **value** is a number, a boolean, a string, `null` for "and more", or one of
//! `["c", "Q"]` (a character), `["w", "None"]` (a word, shown as it is), `["l", VALUE…]`
//! (a list), `["t", VALUE…]` (a tuple), `["s", VALUE…]` (a set), `["m", KEY, VALUE, …]`
//! (a map) and `["r", "Node", "left", VALUE, …]` (a record, whose fields may be named `""`).
//!
//! A **step** is an array of numbers: two for its event, then three for each change.
//!
//! | Event | | Change | |
//! |---|---|---|---|
//! | `0, line` | line | `VARIABLE, VALUE, -1` | set |
//! | `1, FUNCTION` | call | `VARIABLE, VALUE, object` | set, of an object |
//! | `2, VALUE or -1` | return | `VARIABLE, -1, -1` | forget |
//! | `3, FUNCTION` | resume | `-1, VALUE, -1` | print |
//! | `4, VALUE` | yield | | |
//! | `5, -1` | throw | | |
//!
//! **`order`** unpacks to the `length` steps of the run. A number from 0 up is a
//! STEP. A negative one, `-count`, is followed by a `distance`, and means: `count`
//! times, repeat the step that is `distance` before the end of those unpacked so far.

use super::{Change, Detail, Ending, Event, RecordedStep, Recording, Scope, Value};
use serde_json::{Value as Json, json};

pub const VERSION: u32 = 1;

/// In characters.
const REST: usize = 20_000;

/// The largest whole number that JavaScript holds exactly.
const EXACT: u64 = (1 << 53) - 1;

impl Recording {
    pub fn to_json(&self) -> Json {
        let functions = self.functions.iter().map(|function| {
            json!({
                "name": function.name, "line": function.line, "lastLine": function.last_line,
                "parameters": function.parameters, "calls": function.calls,
                "depth": function.depth, "recursive": function.is_recursive(),
            })
        });
        let variables = self.variables.iter().map(|variable| {
            let (kind, function) = match variable.scope {
                Scope::Argument(function) => ("argument", Some(function)),
                Scope::Local(function) => ("local", Some(function)),
                Scope::Shared => ("shared", None),
            };
            json!({ "name": variable.name, "kind": kind, "function": function })
        });
        let message = match &self.ending {
            Ending::Crash { message, .. } => Some(message),
            _ => None,
        };
        let mut all = json!({
            "version": VERSION, "language": self.language.id, "file": self.file,
            "source": self.source, "call": self.call, "result": self.result,
            "detail": if self.detail == Detail::Lines { "lines" } else { "calls" },
            "length": self.order.len(), "cut": self.is_cut, "rest": self.rest(),
            "ending": { "kind": self.ending.id(), "line": self.ending.line(), "message": message },
        });
        // These are large, and `json!` would copy them.
        all["functions"] = functions.collect();
        all["variables"] = variables.collect();
        all["values"] = self.values.iter().map(value).collect();
        all["steps"] = self.steps.iter().map(step).collect();
        all["order"] = pack(&self.order).into();
        all
    }

    fn rest(&self) -> String {
        if !self.is_cut {
            return String::new();
        }
        let changes = self.run().flat_map(|step| &step.changes);
        let printed = changes.map(|change| match change {
            Change::Print(text) => match &self.values[*text] {
                Value::Text(text) => text.len(),
                _ => 0,
            },
            _ => 0,
        });
        let rest = self.output.get(printed.sum()..).unwrap_or_default();
        rest.chars().take(REST).collect()
    }
}

fn value(value: &Value) -> Json {
    fn tagged<T: Into<Json>>(tag: &str, parts: impl IntoIterator<Item = T>) -> Json {
        let parts = parts.into_iter().map(Into::into);
        std::iter::once(Json::from(tag)).chain(parts).collect()
    }
    match value {
        Value::Integer(number) if number.unsigned_abs() <= EXACT => json!(number),
        Value::Integer(number) => json!(["w", number.to_string()]),
        Value::Bool(truth) => json!(truth),
        Value::Char(letter) => json!(["c", letter]),
        Value::Text(text) => json!(text),
        Value::Word(word) => json!(["w", word]),
        Value::More => Json::Null,
        Value::List(items) => tagged("l", items.iter().copied()),
        Value::Tuple(items) => tagged("t", items.iter().copied()),
        Value::Set(items) => tagged("s", items.iter().copied()),
        Value::Map(pairs) => tagged("m", pairs.iter().flat_map(|&(key, value)| [key, value])),
        Value::Record(name, fields) => {
            let fields = fields
                .iter()
                .flat_map(|(name, id)| [json!(name), json!(id)]);
            tagged("r", std::iter::once(json!(name)).chain(fields))
        }
    }
}

fn step(step: &RecordedStep) -> Json {
    let or_none = |id: Option<usize>| id.map_or(-1, |id| id as i64);
    let event = match step.event {
        Event::Line(line) => [0, line.into()],
        Event::Call(function) => [1, function as i64],
        Event::Return(value) => [2, or_none(value)],
        Event::Resume(function) => [3, function as i64],
        Event::Yield(value) => [4, value as i64],
        Event::Throw => [5, -1],
    };
    let changes = step.changes.iter().flat_map(|change| match *change {
        Change::Set {
            variable,
            value,
            object,
        } => [variable as i64, value as i64, or_none(object)],
        Change::Forget(variable) => [variable as i64, -1, -1],
        Change::Print(text) => [-1, text as i64, -1],
    });
    event.into_iter().chain(changes).collect()
}

/// LZ77, since a helper runs through the same steps again and again.
fn pack(order: &[u32]) -> Vec<i64> {
    const SHORTEST: usize = 4;
    const TRIES: usize = 8;
    const NONE: usize = usize::MAX;
    let bucket = |at: usize| {
        let mix = |hash: u32, step: &u32| (hash ^ step).wrapping_mul(0x9E37_79B1);
        Some((order.get(at..at + SHORTEST)?.iter().fold(1, mix) >> 14) as usize)
    };
    // For each bucket its latest position, and for each position the one before it.
    let (mut latest, mut before) = (vec![NONE; 1 << 18], vec![NONE; order.len()]);
    let (mut packed, mut at) = (Vec::new(), 0);
    while at < order.len() {
        let (mut count, mut distance) = (1, 0);
        let mut from = bucket(at).map_or(NONE, |bucket| latest[bucket]);
        for _ in 0..TRIES {
            if from == NONE {
                break;
            }
            let mut length = 0;
            while at + length < order.len() && order[from + length] == order[at + length] {
                length += 1;
            }
            if length >= SHORTEST && length > count {
                (count, distance) = (length, at - from);
            }
            from = before[from];
        }
        match distance {
            0 => packed.push(order[at].into()),
            _ => packed.extend([-(count as i64), distance as i64]),
        }
        for (position, before) in (at..).zip(&mut before[at..at + count]) {
            if let Some(bucket) = bucket(position) {
                *before = std::mem::replace(&mut latest[bucket], position);
            }
        }
        at += count;
    }
    packed
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_packed_order_unpacks_as_documented() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in [0, 1, 5, 5000] {
            let order: Vec<u32> = (0..length).map(|_| random.u32(..2)).collect();
            let packed = super::pack(&order);
            let (mut numbers, mut unpacked) = (packed.iter(), Vec::new());
            while let Some(&number) = numbers.next() {
                if number >= 0 {
                    unpacked.push(number as u32);
                    continue;
                }
                let distance = *numbers.next().unwrap() as usize;
                (number..0).for_each(|_| unpacked.push(unpacked[unpacked.len() - distance]));
            }
            assert_eq!(unpacked, order);
            assert!(length < 5000 || packed.len() < length / 2);
        }
    }
}
