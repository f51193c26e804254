//! A [`Recording`] as a page gets it. The meanings are those of the model's types, and capitals
//! below are positions in the tables.
//!
//! A **value** is a number, a boolean, a string, `null` for "and more", or one of
//! `["c", "Q"]` (a character), `["w", "None"]` (a word, shown as it is), `["l", VALUE…]`
//! (a list), `["t", VALUE…]` (a tuple), `["s", VALUE…]` (a set), `["m", KEY, VALUE, …]`
//! (a map) and `["r", "Node", "left", VALUE, …]` (a record, whose fields may be named `""`).
//! A node has its number after its last field, and a link to one is `["w", "Node#2", 2]`.
//!
//! A **step** is an array of numbers: two for its event, then three for each change.
//!
//! | Event | | Change | |
//! |---|---|---|---|
//! | `0, line` | line | `VARIABLE, VALUE, -1` | set |
//! | `1, FUNCTION` | call | `VARIABLE, VALUE, object` | set, of an object |
//! | `2, VALUE or -1` | return | `VARIABLE, -1, -1` | forget |
//! | `3, FUNCTION` | resume | `-1, VALUE, -1` | print |
//! | `4, VALUE` | yield | `-2, VALUE, object` | an object has changed |
//! | `5, -1` | throw | `-3, 1 or 0, CONDITION` | it held, or did not |
//! | | | `-4, ALIASES, object` | these are in an object |
//!
//! **`order`** unpacks to the `length` steps of the run. A number from 0 up is a
//! STEP. A negative one, `-count`, is followed by a `distance`, and means: `count`
//! times, repeat the step that is `distance` before the end of those unpacked so far.

use super::{Change, ConditionKind, Detail, Ending, Event, RecordedStep, Recording, Scope, Value};
use serde::Serialize;
use std::iter::once;

pub const VERSION: u32 = 2;

/// In characters.
const REST: usize = 20_000;

/// The largest whole number that JavaScript holds exactly.
const EXACT: u64 = (1 << 53) - 1;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RecordingJson {
    version: u32,
    language: &'static str,
    file: String,
    source: String,
    call: Option<String>,
    result: Option<usize>,
    /// The result as the reader should see it, whole.
    answer: Option<String>,
    /// The parameter that is the result, if the function has none.
    changed: Option<String>,
    #[cfg_attr(feature = "types", ts(type = "'lines' | 'calls'"))]
    detail: &'static str,
    functions: Vec<RecordedFunctionJson>,
    variables: Vec<VariableJson>,
    conditions: Vec<ConditionJson>,
    aliases: Vec<Vec<AliasJson>>,
    values: Vec<ValueJson>,
    steps: Vec<Vec<i64>>,
    order: Vec<i64>,
    length: usize,
    cut: bool,
    /// The start of what was printed after the last step.
    rest: String,
    /// The start of standard error.
    errors: String,
    ending: RecordedEndingJson,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RecordedFunctionJson {
    name: String,
    line: u32,
    last_line: u32,
    parameters: Vec<usize>,
    calls: u64,
    depth: u32,
    recursive: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct VariableJson {
    name: String,
    #[cfg_attr(feature = "types", ts(type = "'argument' | 'local' | 'shared'"))]
    kind: &'static str,
    function: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ConditionJson {
    line: u32,
    kind: ConditionKind,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct AliasJson {
    object: Option<usize>,
    places: Vec<Vec<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct RecordedEndingJson {
    /// `finished`, `crash`, `endless-recursion`, `endless-loop`, `missing-return` or `stopped`.
    kind: &'static str,
    line: Option<u32>,
    message: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
enum ValueJson {
    Integer(i64),
    Bool(bool),
    Text(String),
    More,
    Tagged(Vec<ValuePartJson>),
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
enum ValuePartJson {
    Number(usize),
    Text(String),
}

impl Recording {
    pub fn to_json(&self) -> RecordingJson {
        let functions = self.functions.iter().map(|it| RecordedFunctionJson {
            name: it.name.clone(),
            line: it.line,
            last_line: it.last_line,
            parameters: it.parameters.clone(),
            calls: it.calls,
            depth: it.depth,
            recursive: it.is_recursive(),
        });
        let variables = self.variables.iter().map(|variable| {
            let (kind, function) = match variable.scope {
                Scope::Argument(function) => ("argument", Some(function)),
                Scope::Local(function) => ("local", Some(function)),
                Scope::Shared => ("shared", None),
            };
            let name = variable.name.clone();
            VariableJson {
                name,
                kind,
                function,
            }
        });
        let conditions = self.conditions.iter().map(|it| ConditionJson {
            line: it.line,
            kind: it.kind,
            text: it.text.clone(),
        });
        let aliases = self.aliases.iter().map(|aliases| {
            let each = aliases.iter().map(|it| AliasJson {
                object: it.object,
                places: it.places.clone(),
            });
            each.collect()
        });
        RecordingJson {
            version: VERSION,
            language: self.language.id,
            file: self.file.clone(),
            source: self.source.clone(),
            call: self.call.clone(),
            result: self.result,
            answer: self.answer(),
            changed: self.returns.as_ref().and_then(|it| it.changed.clone()),
            detail: match self.detail {
                Detail::Lines => "lines",
                Detail::Calls => "calls",
            },
            functions: functions.collect(),
            variables: variables.collect(),
            conditions: conditions.collect(),
            aliases: aliases.collect(),
            values: self.values.iter().map(value).collect(),
            steps: self.steps.iter().map(step).collect(),
            order: pack(&self.order),
            length: self.order.len(),
            cut: self.is_cut,
            rest: self.rest(),
            errors: self.errors.clone(),
            ending: RecordedEndingJson {
                kind: self.ending.id(),
                line: self.ending.line(),
                message: match &self.ending {
                    Ending::Crash { message, .. } => Some(message.clone()),
                    _ => None,
                },
            },
        }
    }

    fn rest(&self) -> String {
        if !self.is_cut {
            return String::new();
        }
        let rest = self
            .output
            .get(self.printed_in_steps()..)
            .unwrap_or_default();
        rest.chars().take(REST).collect()
    }
}

fn value(value: &Value) -> ValueJson {
    use ValuePartJson::{Number, Text};
    let numbers = || value.parts().into_iter().map(Number).collect();
    let (tag, parts): (_, Vec<_>) = match value {
        Value::Integer(number) if number.unsigned_abs() <= EXACT => {
            return ValueJson::Integer(*number);
        }
        Value::Bool(truth) => return ValueJson::Bool(*truth),
        Value::Text(text) => return ValueJson::Text(text.clone()),
        Value::More => return ValueJson::More,
        Value::Integer(number) => ("w", vec![Text(number.to_string())]),
        Value::Char(letter) => ("c", vec![Text(letter.to_string())]),
        Value::Word(word) => ("w", vec![Text(word.clone())]),
        Value::Link(name, node) => ("w", vec![Text(name.clone()), Number(*node as usize)]),
        Value::List(_) => ("l", numbers()),
        Value::Tuple(_) => ("t", numbers()),
        Value::Set(_) => ("s", numbers()),
        Value::Map(_) => ("m", numbers()),
        Value::Record(name, fields, node) => {
            let fields = fields
                .iter()
                .flat_map(|(name, id)| [Text(name.clone()), Number(*id)]);
            let node = node.map(|node| Number(node as usize));
            (
                "r",
                once(Text(name.clone())).chain(fields).chain(node).collect(),
            )
        }
    };
    ValueJson::Tagged(once(Text(tag.to_owned())).chain(parts).collect())
}

fn step(step: &RecordedStep) -> Vec<i64> {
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
        Change::Object { object, value } => [-2, value as i64, object as i64],
        Change::Tested { condition, held } => [-3, held.into(), condition as i64],
        Change::Aliases { object, aliases } => [-4, aliases as i64, object as i64],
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
