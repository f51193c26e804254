//! Where in a line the board is: between the words, and inside the brackets.

use super::cells::{self, BAD, Cell, NAMED, is_separator, scan, split_digits, starts_with_digit};
use super::mentions::mentions;
use std::ops::Range;

const PADDING: [char; 5] = [' ', '\t', '\n', '"', '|'];
pub const OPENERS: [char; 3] = ['(', '[', '{'];
pub const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

/// Where the words are. Letters that spell out squares, such as `xqxx`, are not words.
pub fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(char::is_alphabetic)?;
        let latin = line.as_bytes()[start].is_ascii();
        let length = line[start..].find(|c: char| !c.is_alphabetic() || c.is_ascii() != latin);
        end = length.map_or(line.len(), |length| start + length);
        Some(start..end)
    })
    .filter(|word| !spells_squares(&line[word.clone()]))
}

fn spells_squares(word: &str) -> bool {
    let made_of = |letters: &str| word.chars().all(|c| letters.contains(c));
    let one_letter = word.chars().nth(1).is_none() && word < "\u{2e80}";
    let others = ["qxo", "qe", "tf", "皇后王口囗〇空十米"];
    one_letter
        || NAMED.iter().any(|(name, _)| *name == word)
        || (word != "皇后" && others.into_iter().any(made_of))
}

/// The stretches between words, colons and equals signs.
pub fn fields(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let ends = words(line).chain(std::iter::once(line.len()..line.len()));
    ends.flat_map(move |word| {
        let mut at = std::mem::replace(&mut start, word.end);
        line[at..word.start].split([':', '=']).map(move |field| {
            let range = at..at + field.len();
            at = range.end + 1;
            range
        })
    })
}

/// The text of one row of a table.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub bracketed: bool,
    /// In round brackets or in a list of lists, as pairs are.
    pub tuple: bool,
    nested: bool,
}

/// The rows in a field: each innermost bracket or quoted string, or else all of it.
pub fn pieces(field: &str) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
    let whole = Piece {
        text: without_ordinal(field),
        bracketed: false,
        tuple: false,
        nested: false,
    };
    let is_row = |piece: &Piece| scan(piece.text).nth(1).is_some() || is_digit_string(piece.text);
    // A bracket that holds too little is a label before the rows, but a short row among them.
    let groups = groups(field).skip_while(move |piece| !is_row(piece) && !piece.nested);
    match self::groups(field).any(|piece| is_row(&piece)) {
        true => Box::new(groups.flat_map(strings)),
        false => strings(whole),
    }
}

fn groups(field: &str) -> impl Iterator<Item = Piece<'_>> {
    let (mut open, mut depth) = (None, 0_usize);
    field
        .match_indices(BRACKETS)
        .filter_map(move |(at, bracket)| {
            if bracket.starts_with(OPENERS) {
                (open, depth) = (Some(at), depth + 1);
                return None;
            }
            depth = depth.saturating_sub(1);
            let text = &field[open.take()? + 1..at];
            Some(Piece {
                text,
                bracketed: true,
                tuple: depth > 0 || bracket == ")",
                nested: depth > 0,
            })
        })
}

/// `".Q..", "...Q"` is two rows, and so is Java's `.Q.., ...Q`; `".", "Q"` is one.
fn strings(piece: Piece<'_>) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
    let quoted = piece.text.split('"').skip(1).step_by(2);
    let bare = piece
        .text
        .split(is_separator)
        .filter(|word| !word.is_empty());
    let width = |word: &str| match lone_number(word) {
        Some(digits) if digits.len() < 4 => 1,
        Some(digits) => digits.len(),
        None => scan(word).count(),
    };
    let first = bare.clone().next().map_or(0, width);
    let alike = first > 2 && bare.clone().all(|word| width(word) == first);
    let count = if alike { bare.clone().count() } else { 0 };
    let as_piece = move |text| Piece { text, ..piece };
    let are_rows = match bare.clone().next().and_then(lone_number) {
        None => count > 1 && count % first == 0,
        // Two long numbers are a square of a large board, unless they are quoted.
        Some(_) => {
            (count > 2 || (count == 2 && piece.text.contains('"')))
                && are_digit_strings(bare.clone())
        }
    };
    if are_rows {
        Box::new(bare.map(as_piece))
    } else if quoted
        .clone()
        .any(|text| lone_number(text).is_none() && width(text) > 1)
    {
        Box::new(quoted.map(as_piece))
    } else {
        Box::new(std::iter::once(piece))
    }
}

/// Whether numbers of one length are boards or rows of a matrix, and not columns.
fn are_digit_strings<'a>(mut numbers: impl Iterator<Item = &'a str> + Clone) -> bool {
    numbers.clone().any(|digits| digits.starts_with('0')) || numbers.all(has_no_repeats)
}

/// Whether digits could be a right board: `2413`.
pub fn is_ordering(digits: &str) -> bool {
    let is_column = |digit: char| {
        digit
            .to_digit(10)
            .is_some_and(|it| it as usize <= digits.len())
    };
    digits.len() > 3 && has_no_repeats(digits) && digits.chars().all(is_column)
}

fn has_no_repeats(digits: &str) -> bool {
    digits.len() <= 10 && digits.chars().all(|c| digits.find(c) == digits.rfind(c))
}

/// The digits, if `text` is one number and no more.
pub fn lone_number(text: &str) -> Option<&str> {
    let (digits, rest) = split_digits(text.trim_start_matches(PADDING));
    let rest = rest.trim_matches(PADDING);
    (!digits.is_empty() && matches!(rest, "" | "," | ";" | ".")).then_some(digits)
}

fn is_digit_string(text: &str) -> bool {
    lone_number(text).is_some_and(|digits| digits.len() > 3)
}

/// A list without the `1.`, `(1)`, `#1` or `-` that it was numbered or bulleted with.
fn without_ordinal(field: &str) -> &str {
    let Some((first, rest)) = field.trim_start().split_once(' ') else {
        return field;
    };
    let rest = rest.trim_start();
    let dashed = rest.strip_prefix("- ");
    let rest = dashed.unwrap_or(rest);
    let number = first.trim_matches(['#', '.', '(', ')', '[', ']', '-', '*']);
    let marked = (number != first || dashed.is_some()) && !first.starts_with("-1");
    // In `# 0 0 0`, the mark is a queen.
    let marked = marked && (!number.is_empty() || rest.contains(|c| matches!(c, '2'..='9')));
    let is_ordinal = marked && split_digits(number).1.is_empty() && first != ".";
    let is_bare = |c: char| c.is_ascii_digit() || matches!(c, ' ' | '\t' | ',');
    let is_list =
        || rest.chars().all(is_bare) && (scan(rest).nth(2).is_some() || is_digit_string(rest));
    if is_ordinal && is_list() { rest } else { field }
}

/// A field that stands among words, without the punctuation that belongs to them.
pub fn trimmed(field: &str) -> &str {
    let field = without_ordinal(field);
    let numbers = scan(field).filter(|cell| cell.is_number()).nth(2).is_some();
    if !numbers || scan(field).any(Cell::is_queen) {
        let marks = [" -- ", " % ", " ; "];
        return marks
            .iter()
            .find_map(|mark| field.strip_suffix(mark))
            .unwrap_or(field);
    }
    let is_punctuation = |c: char| !c.is_alphanumeric() && !BRACKETS.contains(&c) && c != '_';
    let kept = field.trim_start_matches(|c| is_punctuation(c) && c != '-');
    let kept = match kept.strip_prefix('-') {
        Some(rest) if !starts_with_digit(rest) => rest.trim_start_matches(is_punctuation),
        _ => kept,
    };
    kept.trim_end_matches(is_punctuation)
}

/// Whether a field among words holds rows of a board, and not just the dots of
/// `Solving...` or a number or two.
pub fn holds_board(line: &str, range: &Range<usize>) -> bool {
    // Most fields are only the space between two words.
    if range.len() < 2 {
        return false;
    }
    let field = trimmed(&line[range.clone()]);
    let label = &line[..range.start];
    let introduced = label.ends_with([':', '=']) && range.end == line.len();
    let is_one_number = mentions(field, true).count() == 1
        && field.contains(',')
        && !field.contains(BRACKETS)
        && !field.contains('q');
    !is_one_number
        && pieces(field).any(|piece| {
            let cells: Vec<Cell> = cells::row(piece.text).take(1000).collect();
            let numbers = cells.iter().filter(|cell| cell.is_number()).count();
            if lone_number(piece.text).is_some() {
                piece.text.len() < field.trim().len() / 2
            } else if cells.contains(&BAD) {
                numbers > 2 || (numbers > 0 && piece.bracketed && !piece.text.contains('.'))
            } else if numbers > 0 && cells.iter().all(|cell| cell.is_number() || cell.is_gap()) {
                let is_short = numbers == 2 && label.ends_with(':');
                (piece.bracketed && cells.len() > 1 && !piece.text.contains('/'))
                    || numbers > 2
                    || (introduced && (cells.len() > 3 || is_short))
            } else {
                let has_queen = cells.iter().any(|cell| cell.is_queen());
                let is_set_apart = (introduced && numbers < 2) || (piece.bracketed && numbers == 0);
                cells.len() > 2 && (has_queen || is_set_apart || (introduced && numbers > 2))
            }
        })
}
