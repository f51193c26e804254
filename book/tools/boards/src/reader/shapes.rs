//! What the shape of a line shows at sight, before any of it is read.

use super::cells::split_digits;
use super::fields::{self, BRACKETS, OPENERS};
use super::mentions::mentions;
use std::borrow::Cow;

/// Whether two lines differ only in their numbers.
pub fn is_worded_alike(a: &str, b: &str) -> bool {
    let is_kept = |byte: &u8| !byte.is_ascii_digit() && *byte != b' ';
    a.bytes().filter(is_kept).eq(b.bytes().filter(is_kept))
}

pub fn is_numeric(line: &str) -> bool {
    !line.contains(char::is_alphabetic) && mentions(line, false).nth(2).is_some()
}

/// A line, with those that a list in brackets runs on into, and the text after it.
pub fn next_line(text: &str) -> (&str, &str) {
    let end_of_line = |from: usize| text[from..].find('\n').map_or(text.len(), |at| from + at);
    let (mut start, mut end) = (0, end_of_line(0));
    while text[start..end]
        .rmatches(BRACKETS)
        .next()
        .is_some_and(|last| last.starts_with(OPENERS))
    {
        let Some(next) = text[end..].find(BRACKETS).map(|at| end + at) else {
            break;
        };
        if text[next..].starts_with(OPENERS) || fields::words(&text[end..next]).next().is_some() {
            break;
        }
        (start, end) = (next, end_of_line(next));
    }
    (&text[..end], text.get(end + 1..).unwrap_or_default())
}

/// A line without the `1/92` or `[1/92]` that says how far a program has come.
pub fn without_progress(line: &str) -> Cow<'_, str> {
    let mut numbers = mentions(line, false);
    if let (Some(done), Some(all)) = (numbers.next(), numbers.next())
        && all.before.trim() == "/"
        && done.value() <= all.value()
        && line.matches('/').count() == 1
        && !done.before.ends_with('q')
        && !all.after.starts_with('q')
    {
        let before = done.before.trim_end_matches(OPENERS);
        let after = all.after.strip_prefix([')', ']']).unwrap_or(all.after);
        let after = after.trim_start_matches([' ', ':', '.']);
        return format!("{before}#{}: {after}", done.digits).into();
    }
    line.into()
}

/// What Java, C and Python print of a thing in place of its contents: `[I@1b6d3586`, `0x7ffee4b0`.
pub fn is_address(line: &str) -> bool {
    let is_hex = |text: &str| {
        let digits = text.bytes().take_while(u8::is_ascii_hexdigit);
        digits.clone().count() > 5 && digits.max() > Some(b'1')
    };
    line.split('@').skip(1).any(is_hex) || line.split("0x").skip(1).any(is_hex)
}

/// `8 x 8`, and nothing else. `11*11` and `00x00` are rows of a grid.
pub fn is_dimensions(line: &str) -> bool {
    let line = line.trim_matches([' ', '-']);
    let Some((a, b)) = line.split_once(['x', '×', '*']) else {
        return false;
    };
    let (digits, rest) = split_digits(a.trim());
    a.trim() == b.trim() && rest.is_empty() && (digits == "10" || digits.contains(|c| c > '1'))
}
