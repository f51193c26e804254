//! LeetCode's notation: `root = [3,9,20,null,null,15,7], k = 2`, or one bare value a line.

use super::items;
use crate::patterns::regex;
use queens_words::{Message, grouped, msg};
use serde_json::{Value, json};

/// The values of one input, counting those in its lists. They become one method, which Java limits.
pub const MOST_VALUES: usize = 3000;

/// Lists inside lists.
const DEEPEST: usize = 16;

/// One value of an input, with its name if it was given one.
#[derive(Debug, PartialEq)]
pub struct Given {
    pub name: Option<String>,
    pub value: Value,
}

/// A whole example may be pasted, with its `Input:` and its `Output:`.
pub fn read(text: &str) -> Result<Vec<Given>, Message> {
    let given = values(text, r"(?i)\A\s*(input|输入)\s*([:：]|\n)")?;
    match given.iter().map(|it| size(&it.value)).sum::<usize>() {
        ..=MOST_VALUES => Ok(given),
        _ => Err(msg!("args.too-many", limit = grouped(MOST_VALUES))),
    }
}

fn size(value: &Value) -> usize {
    items(value).map(size).sum::<usize>() + 1
}

fn values(text: &str, label: &str) -> Result<Vec<Given>, Message> {
    let name = regex(r"\A([A-Za-z_]\w*)\s*[=＝]");
    let sequel = regex(r"(?i)\A(output|expected|explanation|输出|预期结果|解释)\s*([:：]|\n)");
    let text = text.trim_start_matches('\u{feff}');
    let mut rest = &text[regex(label).find(text).map_or(0, |it| it.end())..];
    let mut given = Vec::new();
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || ",，;".contains(it));
        if rest.is_empty() || sequel.is_match(rest) {
            return Ok(given);
        }
        let found = name.captures(rest);
        rest = &rest[found.as_ref().map_or(0, |it| it[0].len())..];
        given.push(Given {
            name: found.map(|it| it[1].to_owned()),
            value: value(&mut rest, 0)?,
        });
    }
}

/// Takes one value from the front. Python's spellings are read too, and a Chinese keyboard's.
fn value(rest: &mut &str, depth: usize) -> Result<Value, Message> {
    *rest = rest.trim_start();
    let mut letters = rest.chars();
    let first = letters.next().ok_or_else(|| msg!("args.ends-early"))?;
    let partner = |pairs: &[[char; 2]]| pairs.iter().find(|it| it[0] == first).map(|it| it[1]);
    if let Some(close) = partner(&[['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’']]) {
        *rest = letters.as_str();
        return quoted(rest, close);
    }
    let brackets = [
        ['[', ']'],
        ['(', ')'],
        ['{', '}'],
        ['【', '】'],
        ['［', '］'],
    ];
    if let Some(close) = partner(&brackets).filter(|_| depth < DEEPEST) {
        *rest = letters.as_str();
        return list(rest, close, depth);
    }
    let is_in_word = |it: char| it.is_alphanumeric() || "_+-.".contains(it);
    let length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
    let word = &rest[..length];
    let is_whole = (word.trim_start_matches(['-', '+']).bytes()).all(|it| it.is_ascii_digit());
    let value = match word {
        "null" | "None" | "nullptr" | "NULL" => Some(Value::Null),
        "true" | "True" => Some(json!(true)),
        "false" | "False" => Some(json!(false)),
        _ if is_whole => (word.parse::<i64>().map(Value::from).ok())
            .or(word.parse::<u64>().map(Value::from).ok()),
        _ => (word.parse().ok().filter(|it: &f64| it.is_finite())).map(Value::from),
    };
    let value = value.ok_or_else(|| match first {
        _ if is_whole && length > 18 => msg!("args.too-long", number = word),
        _ if first.is_alphabetic() => msg!("args.bare-word", word = word),
        _ => unreadable(rest),
    })?;
    *rest = &rest[length..];
    Ok(value)
}

fn list(rest: &mut &str, close: char, depth: usize) -> Result<Value, Message> {
    let mut items = Vec::new();
    loop {
        if let Some(after) = rest.trim_start().strip_prefix(close) {
            *rest = after;
            return Ok(Value::Array(items));
        } else if rest.trim().is_empty() {
            return Err(msg!("args.unclosed", mark = close));
        }
        items.push(value(rest, depth + 1)?);
        *rest = rest.trim_start();
        match rest.strip_prefix([',', '，']) {
            Some(after) => *rest = after,
            None if rest.is_empty() || rest.starts_with(close) => {}
            None => return Err(msg!("args.no-comma", mark = close, text = start(rest))),
        }
    }
}

fn quoted(rest: &mut &str, close: char) -> Result<Value, Message> {
    let (mut text, mut letters) = (String::new(), rest.chars());
    loop {
        text.push(match letters.next() {
            None | Some('\n' | '\r') => return Err(msg!("args.unclosed", mark = close)),
            Some(letter) if letter == close => break,
            Some('\\') => match letters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some(mark @ ('"' | '\'' | '\\' | '/')) => mark,
                _ => return Err(unreadable(rest)),
            },
            // The languages have no one way to write these.
            Some(letter) if letter.is_control() && letter != '\t' => return Err(unreadable(rest)),
            Some(letter) => letter,
        });
    }
    *rest = letters.as_str();
    Ok(Value::String(text))
}

fn unreadable(rest: &str) -> Message {
    msg!("args.unreadable", text = start(rest))
}

/// Enough of a text to find it by.
pub(crate) fn start(text: &str) -> String {
    const LETTERS: usize = 40;
    let line = text.lines().next().unwrap_or_default();
    let more = line.chars().nth(LETTERS).map(|_| '…');
    line.chars().take(LETTERS).chain(more).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// The same items, in another order, at some depth. Many problems allow that.
    Reordered,
    Different,
}

/// Nothing unless each text is one value.
pub fn compare(got: &str, expected: &str) -> Option<Likeness> {
    let one = |text| {
        let label = r"(?i)\A\s*(output|expected|输出|预期结果)\s*([:：]|\n)";
        let [given] = <[Given; 1]>::try_from(values(text, label).ok()?).ok()?;
        Some(given.value)
    };
    let (got, expected) = (one(got)?, one(expected)?);
    Some(if is_same(&got, &expected) {
        Likeness::Same
    } else if is_same(&sorted(got), &sorted(expected)) {
        Likeness::Reordered
    } else {
        Likeness::Different
    })
}

/// An empty tree is `[]` or `null`, and a tree may or may not end in `null`s.
fn is_same(a: &Value, b: &Value) -> bool {
    let length = |items: &[Value]| items.iter().rposition(|it| !it.is_null());
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            length(a) == length(b) && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Array(items), Value::Null) | (Value::Null, Value::Array(items)) => items.is_empty(),
        _ if a.is_f64() || b.is_f64() => (a.as_f64().zip(b.as_f64()))
            .is_some_and(|(a, b)| (a - b).abs() <= 1e-5 * b.abs().max(1.0)),
        _ => a == b,
    }
}

fn sorted(value: Value) -> Value {
    let Value::Array(items) = value else {
        return value;
    };
    let mut items = Vec::from_iter(items.into_iter().map(sorted));
    items.sort_by_cached_key(Value::to_string);
    Value::Array(items)
}
