//! The notations of chess: squares such as `a1 b5`, and FEN.

use super::MAX_ROWS;
use super::cells::{Cell, split_digits};
use super::draft::{Draft, Notation};
use queens_words::{Message, msg};

const C: u32 = (b'c' - b'a') as u32;
const Q: u32 = (b'q' - b'a') as u32;
const R: u32 = (b'r' - b'a') as u32;

/// The rank and file of each square named in the line, both from 0.
pub fn squares(line: &str) -> Option<Vec<[Cell; 2]>> {
    let mut squares: Vec<[u32; 2]> = Vec::new();
    let is_break = |c: char| !c.is_ascii_alphanumeric();
    let mut end = 0;
    for word in line.split_inclusive(is_break) {
        if squares.len() > MAX_ROWS {
            break;
        }
        let start = end;
        end += word.len();
        let word = word.trim_end_matches(is_break);
        // In `a1 = 3` it is the name of a variable, and `r1c2` is a row and a column.
        let is_name = || line[start + word.len()..].trim_start().starts_with('=');
        match glued_squares(word).as_deref() {
            None | Some([] | [[_, R], [_, C]]) => {}
            Some(_) if is_name() => {}
            Some(more) => squares.extend(more),
        }
    }
    // `q1` and `x1` name a question or a variable far more often than a square.
    let is_chess = squares.iter().any(|&[_, file]| file < Q);
    let cells = |square: [u32; 2]| square.map(|number| Cell::from(u64::from(number)));
    is_chess.then(|| squares.into_iter().map(cells).collect())
}

fn glued_squares(mut word: &str) -> Option<Vec<[u32; 2]>> {
    let mut squares = Vec::new();
    while !word.is_empty() {
        if let [b'q', b'a'..=b'z', ..] = word.as_bytes() {
            word = &word[1..];
        }
        let file = word.bytes().next().filter(u8::is_ascii_lowercase)?;
        let (digits, rest) = split_digits(&word[1..]);
        let rank: u32 = digits.parse().ok().filter(|rank| (1..=26).contains(rank))?;
        squares.push([rank - 1, u32::from(file - b'a')]);
        word = rest;
    }
    Some(squares)
}

/// The position in the line, if it has one in FEN. A run of empty squares may have many digits.
pub fn fen(line: &str, number: usize) -> Result<Option<Draft>, Message> {
    let line = line.trim();
    if line.starts_with("q w ") || line.starts_with("q b ") {
        return Ok(Some(Draft::new(Notation::Fen, number, 1, vec![(0, 0)])));
    } else if !line.contains('/') {
        return Ok(None);
    }
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    let Some(word) = words.find(|word| looks_like_fen(word)) else {
        return Ok(None);
    };
    if let Some(piece) = word.matches(['k', 'r', 'b', 'n', 'p']).next() {
        return Err(msg!(
            "reader.fen-piece",
            line = number,
            piece = piece.to_uppercase()
        ));
    }
    let ranks = word.trim_end_matches('/').split('/');
    let n = ranks.clone().count();
    let mut queens = Vec::new();
    for (row, rank) in ranks.enumerate() {
        let mut width = 0_usize;
        for (index, gap) in rank.split('q').enumerate() {
            if index > 0 {
                queens.push((row, width));
            }
            let gap = if gap.is_empty() {
                0
            } else {
                gap.parse().unwrap_or(usize::MAX)
            };
            width = width
                .saturating_add(gap)
                .saturating_add(usize::from(index > 0));
        }
        if width != n && !word.contains('q') {
            return Ok(None);
        } else if width != n {
            return Err(msg!(
                "reader.fen-width",
                line = number,
                rank = row + 1,
                width = width,
                n = n
            ));
        }
    }
    Ok(Some(Draft::new(Notation::Fen, number, n, queens)))
}

fn looks_like_fen(word: &str) -> bool {
    let is_fen = |byte| {
        matches!(
            byte,
            b'0'..=b'9' | b'/' | b'q' | b'k' | b'r' | b'b' | b'n' | b'p'
        )
    };
    let mut ranks = word.trim_end_matches('/').split('/');
    ranks.clone().nth(1).is_some()
        && word.bytes().all(is_fen)
        && word.contains(|c: char| c.is_ascii_digit())
        && ranks.all(|rank| !rank.is_empty() && !rank.starts_with('0'))
}
