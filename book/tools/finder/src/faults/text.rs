//! When two outputs are the same to a reader, and where they first differ.
//!
//! These make no difference: a byte order mark, the kind of line end, white space at the end of
//! a line, blank lines at either end, quotes, spaces round commas and brackets, and how a
//! language spells truth and nothing.

use crate::index::shortened;
use queens_code::value::notation::{self, Likeness};
use std::collections::BTreeSet;

/// The characters that are shown before a difference, in a line too long to show whole.
const LEAD: usize = 20;

/// Bytes of each text. One that has come to its end has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub got: Option<usize>,
    pub expected: Option<usize>,
}

/// How two texts that differ are alike all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Near {
    Spacing,
    /// The same lines, words or numbers, in another order.
    Order,
    /// One list of the same lists or strings, in another order. Most problems allow that.
    Collection,
}

pub fn difference(got: &str, expected: &str) -> Option<Difference> {
    let (mut a, mut b) = (units(got), units(expected));
    let difference = loop {
        match (a.next(), b.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if a.1 == b.1 => {}
            // Where one text ends, the other's next line says more than its line end does.
            (Some((_, "\n")), None) => break (a.next(), None),
            (None, Some((_, "\n"))) => break (None, b.next()),
            unlike => break unlike,
        }
    };
    // The notation takes nothing for an empty tree, but a function may only have lost its result.
    let is_nothing = units(got).map(|it| it.1).eq(["null"]);
    let is_same = !is_nothing && notation::compare(got, expected) == Some(Likeness::Same);
    (!is_same).then_some(Difference {
        got: difference.0.map(|it| it.0),
        expected: difference.1.map(|it| it.0),
    })
}

pub fn nearness(got: &str, expected: &str) -> Option<Near> {
    let visible = |text| {
        units(text)
            .map(|it| it.1)
            .filter(|it| !it.trim().is_empty())
    };
    if visible(got).eq(visible(expected)) {
        return Some(Near::Spacing);
    }
    if let (Some(a), Some(b)) = (items(got), items(expected)) {
        let distinct = |items: &[String]| BTreeSet::from_iter(items).len();
        let is_deeply = notation::compare(got, expected) == Some(Likeness::Reordered);
        let is_number = |item: &String| item.parse::<f64>().is_ok() || item == "null";
        let near = match a.iter().all(is_number) {
            true => Near::Order,
            false => Near::Collection,
        };
        return (a == b || (is_deeply && distinct(&a) == distinct(&b))).then_some(near);
    }
    let sorted_lines = |text| sorted(lines(text).map(|it| sorted(visible(it.1)).join(" ")));
    let whole_lines = |text| sorted(lines(text).map(|it| Vec::from_iter(visible(it.1))));
    let is_reordered = whole_lines(got) == whole_lines(expected)
        || (sorted_lines(got) == sorted_lines(expected)
            && BTreeSet::from_iter(whole_lines(got)).len()
                == BTreeSet::from_iter(whole_lines(expected)).len());
    is_reordered.then_some(Near::Order)
}

/// Its numbers and truth values, without the words round them.
pub fn numbers(text: &str) -> Vec<&str> {
    let value = |(_, unit)| match unit {
        "true" => Some("1"),
        "false" => Some("0"),
        "-" | "null" => Some(unit),
        _ => unit
            .starts_with(|it: char| it.is_ascii_digit())
            .then_some(unit),
    };
    units(text).filter_map(value).collect()
}

/// The line that has this byte, or as much of it as shows the byte, and its number.
pub fn excerpt(text: &str, at: usize) -> (String, usize) {
    let start = text[..at].rfind(['\n', '\r']).map_or(0, |it| it + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim_end();
    let number = text[..start].matches('\n').count() + 1;
    let lead = text[start..at].char_indices().rev().nth(LEAD);
    match lead.filter(|_| shortened(line) != line) {
        Some((from, _)) => (
            format!("…{}", shortened(&line[from.min(line.len())..])),
            number,
        ),
        None => (shortened(line.trim_start_matches('\u{feff}')), number),
    }
}

/// The word, number or sign that begins at this byte.
pub fn unit_at(text: &str, at: usize) -> &str {
    units(&text[at..]).next().map_or("", |it| it.1)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// If the text is one list, its items, sorted.
fn items(text: &str) -> Option<Vec<String>> {
    let list = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let (mut items, mut depth) = (vec![String::new()], 0_usize);
    for letter in list.chars().filter(|it| !it.is_whitespace()) {
        match letter {
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        match letter {
            ',' if depth == 0 => items.push(String::new()),
            _ => items.last_mut()?.push(letter),
        }
    }
    let plain = |item: &String| units(item).map(|it| it.1).collect();
    Some(sorted(items.iter().map(plain)))
}

/// Each with the byte at which it begins.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let body = text.trim_start_matches('\u{feff}');
    let mut at = text.len() - body.len();
    let pieces = body.trim_end().split_inclusive(['\n', '\r']);
    let lines = pieces.filter_map(move |piece| {
        let start = at;
        at += piece.len();
        let ends_crlf = piece == "\n" && text[..start].ends_with('\r');
        (!ends_crlf).then(|| (start, piece.trim_end()))
    });
    lines.skip_while(|it| it.1.is_empty())
}

/// Words, numbers, signs, spaces and line ends, each in one spelling and with its first byte.
fn units(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = None;
    lines(text).flat_map(move |(start, line)| {
        let line_end = end.replace(start + line.len()).map(|at| (at, "\n"));
        let own = units_of_line(line).map(move |(at, unit)| (start + at, unit));
        line_end.into_iter().chain(own)
    })
}

fn units_of_line(line: &str) -> impl Iterator<Item = (usize, &str)> {
    const MARKS: [char; 8] = [',', '[', ']', '(', ')', '{', '}', ':'];
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut at = 0;
    let all = std::iter::from_fn(move || {
        let (start, rest) = (at, &line[at..]);
        let first = rest.chars().next()?;
        let length = match is_in_word(first) {
            true => rest.find(|it| !is_in_word(it)),
            false if first.is_whitespace() => rest.find(|it: char| !it.is_whitespace()),
            false => Some(first.len_utf8()),
        };
        at += length.unwrap_or(rest.len());
        Some((start, &line[start..at]))
    });
    all.filter_map(move |(at, unit)| {
        let is_by_a_mark =
            line[..at].ends_with(MARKS) || line[at + unit.len()..].starts_with(MARKS);
        let unit = match unit {
            "\"" | "'" => return None,
            _ if unit.trim().is_empty() && at > 0 && is_by_a_mark => return None,
            "True" => "true",
            "False" => "false",
            "None" => "null",
            "\u{a0}" => " ",
            _ => unit,
        };
        Some((at, unit))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ordinary_differences_are_none() {
        for (got, expected) in [
            ("1 2 3 \n4\n", "\u{feff}1 2 3\r\n4\r\n\r\n"),
            ("1\n2\n", "\n1\r2"),
            (
                "[['a', 'b'], []]\nTrue None",
                "[[\"a\",\"b\"],[]]\ntrue null",
            ),
            ("[a, b]", "[\"a\",\"b\"]"),
            ("[[1, 2], [3]]", "Output: [\n  [1,2],\n  [3]\n]"),
            ("2.5", "2.50000"),
            ("", "\n"),
        ] {
            assert_eq!(difference(got, expected), None, "{got:?}");
        }
    }

    #[test]
    fn a_real_difference_has_its_place_and_its_kind() {
        for (got, expected, at, near) in [
            ("1 2 30", "1 2 3", (Some(4), Some(4)), None),
            ("a\nb\n", "a\n", (Some(2), None), None),
            ("", "皇后", (None, Some(0)), None),
            ("None", "[]", (Some(0), Some(0)), None),
            ("12", "1 2", (Some(0), Some(0)), None),
            ("*\n**", "*\n **", (Some(2), Some(2)), Some(Near::Spacing)),
            ("1 3 2", "1 2 3", (Some(2), Some(2)), Some(Near::Order)),
            ("b\na", "a\nb", (Some(0), Some(0)), Some(Near::Order)),
            ("[2, 1]", "[1,2]", (Some(1), Some(1)), Some(Near::Order)),
            (
                "[[2], [1]]",
                "[[1],[2]]",
                (Some(2), Some(2)),
                Some(Near::Collection),
            ),
            ("[[1,2],[1,2]]", "[[1,2],[2,1]]", (Some(8), Some(8)), None),
            ("1 2\n1 2", "1 2\n2 1", (Some(4), Some(4)), None),
        ] {
            let found = difference(got, expected).map(|it| (it.got, it.expected));
            assert_eq!(
                (found, nearness(got, expected)),
                (Some(at), near),
                "{got:?}"
            );
        }
    }
}
