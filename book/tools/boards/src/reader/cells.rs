//! The smallest pieces of a board: a number in a list, or a square in a grid.

use std::fmt;

/// A number or a symbol, in four bytes, since there may be eighty million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u32);

const SYMBOL: u32 = 1 << 31;

pub const ZERO: Cell = Cell(0);
pub const ONE: Cell = Cell(1);
// The text is in lower case by now, so no symbol of its own can be mistaken for these.
pub const TRUE: Cell = Cell::of('T');
pub const FALSE: Cell = Cell::of('F');
/// `None`, `null` or `-1`.
pub const NOTHING: Cell = Cell::of('N');
/// A fraction or a negative number, which no board holds.
pub const BAD: Cell = Cell::of('B');
/// Nothing at all between two bars or commas.
pub const BLANK: Cell = Cell::of(' ');

/// Whole words that stand for one cell.
pub const NAMED: [(&str, Cell); 6] = [
    ("true", TRUE),
    ("false", FALSE),
    ("none", NOTHING),
    ("null", NOTHING),
    ("nil", NOTHING),
    ("nan", NOTHING),
];

impl From<u64> for Cell {
    fn from(number: u64) -> Cell {
        Cell(number.min(u64::from(SYMBOL - 1)) as u32)
    }
}

impl Cell {
    pub const fn of(symbol: char) -> Cell {
        Cell(SYMBOL | symbol as u32)
    }

    pub fn number(self) -> Option<usize> {
        (self.0 < SYMBOL).then_some(self.0 as usize)
    }

    fn symbol(self) -> Option<char> {
        char::from_u32(self.0.checked_sub(SYMBOL)?)
    }

    pub fn is_number(self) -> bool {
        self.number().is_some()
    }

    pub fn is_one_of(self, symbols: &str) -> bool {
        self.symbol().is_some_and(|c| symbols.contains(c))
    }

    /// A symbol that means a queen wherever it stands.
    pub fn is_queen(self) -> bool {
        self.is_one_of("q♛♕👑👸后皇王♚♔")
    }

    /// What a list has in place of a column, for a row without a queen.
    pub fn is_gap(self) -> bool {
        self == NOTHING || self == BLANK || self.is_one_of("_?.")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.symbol(), NAMED.iter().find(|(_, cell)| cell == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (None, _) => write!(f, "{}", self.0),
            (Some(c), _) => write!(f, "{}", c.to_ascii_uppercase()),
        }
    }
}

pub fn is_separator(c: char) -> bool {
    !c.is_ascii_digit() && (c.is_ascii_whitespace() || ",;|\"/\\&<>()[]{}".contains(c))
}

/// Only numbers and brackets. A large board is a million such lines, which need none of
/// the care that others get.
pub fn is_plain(text: &str) -> bool {
    text.bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'(' | b')' | b'[' | b']'))
}

/// The cells of one row. Between bars or commas, nothing at all is a cell too.
pub fn row(text: &str) -> Box<dyn Iterator<Item = Cell> + '_> {
    let has_blanks = || {
        text.as_bytes()
            .split(|&byte| byte == b',')
            .any(|cell| !cell.iter().any(u8::is_ascii_digit))
    };
    if is_plain(text) && !text.contains(']') && !has_blanks() {
        return Box::new(scan(text));
    }
    // Between numbers, a delimiter at either end only frames the list.
    let only_numbers = |delimiter| {
        let inside = text.trim_matches(is_separator);
        let is_number = |piece: &str| starts_with_digit(piece.trim_start_matches(is_separator));
        inside.contains(delimiter) && inside.split(delimiter).all(is_number)
    };
    let delimits = |&delimiter: &char| {
        text.contains(delimiter)
            && !only_numbers(delimiter)
            && text
                .split(delimiter)
                .all(|piece| scan(piece).nth(1).is_none())
    };
    match ['|', '\t', ',', ';', ']'].into_iter().find(delimits) {
        Some(delimiter) => Box::new(
            text.split(delimiter)
                .map(|piece| scan(piece).next().unwrap_or(BLANK)),
        ),
        None => Box::new(scan(text)),
    }
}

/// Every number and symbol, without the separators.
pub fn scan(text: &str) -> impl Iterator<Item = Cell> {
    // Dots and dashes draw empty squares, unless each one belongs to a number.
    let has = |byte| text.as_bytes().contains(&byte);
    let decimals = has(b'.') && text.split('.').rev().skip(1).all(ends_with_digit);
    let dashes = has(b'-')
        && text
            .split('-')
            .skip(1)
            .all(|after| after.starts_with('>') || starts_with_digit(after));
    let has_queen = has(b'q');
    // In `1*11`, nothing parts the squares.
    let is_drawn = |c: char| !c.is_ascii_digit() && !is_separator(c) && !".-+".contains(c);
    let is_packed =
        !text.trim_matches(is_separator).contains(is_separator) && text.contains(is_drawn);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        if dashes && rest.starts_with("->") {
            rest = rest[2..].trim_start_matches(is_separator);
        }
        let negative = dashes && rest.starts_with('-') && starts_with_digit(&rest[1..]);
        let (digits, after) = split_digits(&rest[usize::from(negative)..]);
        if digits.is_empty() {
            let (cell, after) = symbol(rest)?;
            rest = after;
            return Some(cell);
        } else if digits.len() > 1
            && ((has_queen && digits.bytes().all(|digit| digit == b'0'))
                || (is_packed && digits.bytes().all(|digit| digit <= b'1')))
        {
            rest = &rest[1..];
            return Some(Cell(u32::from(digits.starts_with('1'))));
        }
        let (fraction, after) = match after.strip_prefix('.') {
            Some(after) if decimals => split_digits(after),
            _ => ("", after),
        };
        // NumPy saves 1 as `1.000e+00`.
        let after = after.strip_prefix("e+00").unwrap_or(after);
        rest = after.strip_prefix('-').filter(|_| dashes).unwrap_or(after);
        Some(match digits.parse().unwrap_or(u64::MAX) {
            _ if fraction.bytes().any(|digit| digit != b'0') => BAD,
            // `0010` beside other cells is some squares run together, and never ten.
            _ if digits.len() > 3 && digits.starts_with('0') => BAD,
            1 if negative => NOTHING,
            _ if negative => BAD,
            number => Cell::from(number),
        })
    })
}

fn symbol(text: &str) -> Option<(Cell, &str)> {
    let mut characters = text.chars();
    let c = characters.next()?;
    let named = |&(name, cell)| Some((cell, text.strip_prefix::<&str>(name)?));
    let word = c
        .is_ascii_alphabetic()
        .then(|| NAMED.iter().find_map(named));
    Some(word.flatten().unwrap_or((Cell::of(c), characters.as_str())))
}

/// The digits that `text` starts with, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn ends_with_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}
