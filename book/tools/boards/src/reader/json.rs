//! JSON objects. Arrays need no help, so an object is rewritten as the lines that it stands for.

use queens_words::{Message, msg};
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use std::collections::BTreeMap;
use std::fmt::Write;

const DEEPEST: usize = 16;
/// An object with more can only be a map from rows to columns.
const MOST_KEYS: usize = 1000;

const BOARDS: [&str; 11] = [
    "columns",
    "cols",
    "queens",
    "board",
    "grid",
    "fen",
    "positions",
    "solution",
    "solutions",
    "boards",
    "result",
];

/// The text with its objects rewritten, or `None` if it has none.
pub fn unwrap(text: &str) -> Result<Option<String>, Message> {
    let Some(start) = first_object(text) else {
        return Ok(None);
    };
    let mut lines = text[..start].to_owned();
    let mut end = start;
    while text[end..].trim_start().starts_with(['{', '['])
        && let Some(value) = first_value(&text[end..])
    {
        rewrite(value.trim_start(), &mut lines, 0)?;
        end += value.len();
    }
    Ok((end > start).then(|| lines + &text[end..]))
}

/// Where the first `{"`, or the arrays around it, begin.
fn first_object(text: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    let brace = braces.find(|&at| text[at + 1..].trim_start().starts_with('"'))?;
    let before = text[..brace].trim_end_matches(['[', ' ', '\t', '\n']);
    Some(before.len() + text[before.len()..].find(['[', '{'])?)
}

/// Values stay as text, since ten million parsed ones would take a gigabyte.
fn first_value(text: &str) -> Option<&str> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(&text[..values.byte_offset()])
}

/// The items of an array, or the keys and values of an object in turn.
fn members(value: &str) -> impl Iterator<Item = &str> {
    let mut rest = &value[1..];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\n']);
        first_value(rest).inspect(|member| rest = &rest[member.len()..])
    })
}

fn rewrite(value: &str, lines: &mut String, depth: usize) -> Result<(), Message> {
    if depth > DEEPEST {
        return Err(msg!("reader.no-board"));
    } else if value.starts_with('{') {
        return rewrite_object(value, lines, depth + 1);
    } else if value.starts_with('[') && value.contains('{') {
        return members(value).try_for_each(|item| rewrite(item, lines, depth + 1));
    } else if let Ok(text) = serde_json::from_str::<String>(value) {
        lines.push_str(&text);
    } else {
        lines.extend(value.split('\n'));
    }
    lines.push('\n');
    Ok(())
}

fn rewrite_object(text: &str, lines: &mut String, depth: usize) -> Result<(), Message> {
    let mut members = members(text);
    let entries = std::iter::from_fn(|| Some((members.next()?.trim_matches('"'), members.next()?)));
    let object: BTreeMap<&str, &str> = entries.take(MOST_KEYS).collect();
    let get = |key: &&str| object.get(key).copied();
    let number = |keys: &[&str]| keys.iter().find_map(|key| get(key)?.parse::<u64>().ok());
    // Dropping them would change the answer in silence.
    if object.contains_key("blocked") || object.contains_key("blocks") {
        return Err(msg!("reader.blocked"));
    }
    if let Some(n) = number(&["n", "size"]) {
        let _ = writeln!(lines, "n = {n}");
    }
    if let (Some(row), Some(col)) = (
        number(&["row", "r", "y"]),
        number(&["col", "column", "c", "x"]),
    ) {
        let _ = writeln!(lines, "({row}, {col})");
    }
    let named = BOARDS.iter().filter_map(get);
    let named = named.filter(|value| value.starts_with(['[', '"', '{']));
    let mut arrays = object
        .values()
        .copied()
        .filter(|value| value.starts_with('['));
    let only_array = arrays.next().filter(|_| arrays.next().is_none());
    if let Some(board) = named.chain(only_array).next() {
        rewrite(board, lines, depth)?;
    } else if object.keys().all(|key| key.parse::<u32>().is_ok()) {
        lines.extend(text.split('\n').chain(["\n"]));
    }
    if let Some(total) = number(&["total", "count", "solutions"]) {
        let _ = writeln!(lines, "total: {total}");
    }
    Ok(())
}
