//! Queens given by their squares: `(0, 1), (1, 3)`, `q[0] = 1` or `row 0, column 1`.

use super::cells::{Cell, NOTHING, is_plain};
use super::draft::{Draft, Found, Notation};
use super::fields::is_ordering;
use super::mentions::{Mention, has, is_among, mentions, words};
use super::table::{Form, Row};
use super::{Choices, counts, prose};
use queens_solvers::board::Square;
use queens_words::Message;
use std::collections::HashSet;

/// The numbers two by two, if the same thing stands within each pair and
/// something else between them. `joins` is asked about both.
fn two_by_two<'a>(
    mut numbers: impl Iterator<Item = Mention<'a>> + Clone,
    joins: impl Fn(&str, Option<&str>) -> bool,
) -> Option<impl Iterator<Item = [Cell; 2]>> {
    let mut all = numbers.clone();
    let within = all.nth(1)?.before.trim_end_matches(" -");
    let mut is_regular = joins(within, None);
    while is_regular && let Some(first) = all.next() {
        let second = all.next()?;
        is_regular = second.before.trim_end_matches(" -") == within
            && first.before != within
            && joins(within, Some(first.before));
    }
    let column = |number: Mention| match number.before.ends_with(" -") {
        true => NOTHING,
        false => Cell::from(number.value()),
    };
    is_regular.then_some(std::iter::from_fn(move || {
        Some([Cell::from(numbers.next()?.value()), column(numbers.next()?)])
    }))
}

/// `(0, 1) (1, 3)`, `0,1 1,3` or `0-1,1-3`.
pub fn joined(text: &str) -> Option<impl Iterator<Item = [Cell; 2]>> {
    let is_plain = is_plain(text);
    let is_tight = |within: &str| matches!(within, "," | "-");
    let joins = move |within: &str, between: Option<&str>| match between {
        None if is_plain => !within.contains(['(', ')', '[', ']']),
        None => is_tight(within) && mentions(text, false).nth(2).is_some(),
        Some(between) if is_plain && between.contains([')', ']']) => true,
        Some(between) => is_tight(within) && between.chars().all(|c| " \t,;<>".contains(c)),
    };
    two_by_two(mentions(text, false), joins).filter(|_| !text.trim_start().starts_with('-'))
}

/// Each row's number as the label of its column: `{0: 1, 1: 3}`, `q[0] = 1` or `Row 0 -> 1`.
pub fn keyed(line: &str) -> Option<impl Iterator<Item = [Cell; 2]>> {
    if !line.contains([':', '=', '>']) {
        return None;
    }
    let count = mentions(line, false).count();
    // With one number over, the first says which solution this is.
    let numbers = mentions(line, false).skip(count % 2);
    let (key, value) = (numbers.clone().next()?, numbers.clone().nth(1)?);
    let is_key = |word: &str| {
        (word.len() == 1 && word != "n") || is_among(word, "row|queen|col|column|行|列|皇|后|第|个")
    };
    let is_alone = count == 2
        && (key.before.ends_with('[')
            || (words(key.before).all(is_key) && !key.before.contains('#')))
        && words(value.after).next().is_none()
        && !is_ordering(value.digits);
    let joins = |within: &str, between: Option<&str>| {
        let is_sign = is_among(
            within.trim_matches([' ', '\t', '"', ']', '行']),
            ":|=|->|=>|-->",
        );
        is_sign && between.is_none_or(|between| between != "." && !between.ends_with('-'))
    };
    two_by_two(numbers, joins).filter(|_| is_alone || count > 3)
}

/// `row 0, column 1`, `第1行第2列` or `queen 1 is in column 2`, once or more.
pub fn in_words(line: &str) -> Option<Vec<[Cell; 2]>> {
    if line.len() > prose::LONGEST || !has(line, "c|列|r|行") {
        return None;
    }
    let numbers = || mentions(line, false);
    let before = |cues| numbers().filter(|number| number.follows(cues)).collect();
    let after = |cues| numbers().filter(|number| number.precedes(cues)).collect();
    let (row, col, queen) = ("row|r|行", "col|column|c|列", "queen|q|皇后|queen #");
    let readings: [[Vec<Mention>; 2]; _] = [
        [before(row), before(col)],
        [after(row), after(col)],
        [before(queen), before(col)],
        [before(row), before(queen)],
        [after("个皇后|queen"), after(col)],
    ];
    let is_whole = |[rows, cols]: &[Vec<_>; 2]| !rows.is_empty() && rows.len() == cols.len();
    let [rows, cols] = readings.into_iter().find(is_whole)?;
    let pair = |pair: (Mention, Mention)| [pair.0, pair.1].map(|it| Cell::from(it.value()));
    Some(rows.into_iter().zip(cols).map(pair).collect())
}

/// Reads a run of pairs, which may be several boards with nothing between them.
pub fn read(rows: &[Row], choices: &Choices, found: &mut Found) -> Result<(), Message> {
    if counts::read_table(rows, choices, found)? {
        return Ok(());
    }
    let marks = rows[0].marks;
    let is_chess = marks.form == Form::Chess;
    let squares = || rows.iter().filter_map(square);
    let span = |side: fn(Square) -> usize| (squares().map(side).min(), squares().map(side).max());
    // A program may number its rows from 1 for the eye, and print its columns as they are.
    let may_differ = !is_chess && !choices.partial && (marks.labelled || !marks.tuple);
    let shift = match (span(|square| square.0), span(|square| square.1)) {
        ((Some(0), Some(a)), (Some(1), Some(b))) if may_differ && a + 1 == b => 1,
        ((Some(1), Some(a)), (Some(0), Some(b))) if may_differ && a == b + 1 => -1,
        _ => 0,
    };
    let shifted = |(row, col): Square| (row.wrapping_add_signed(shift), col);
    let mut add = |rows: &[Row]| {
        let mut queens = Vec::with_capacity(rows.len());
        queens.extend(rows.iter().filter_map(square).map(shifted));
        let notation = if is_chess {
            Notation::Chess
        } else {
            Notation::Pairs
        };
        found.add(Draft {
            labelled: marks.labelled,
            ..Draft::new(notation, rows[0].line(), rows.len(), queens)
        })
    };
    let numbers = || squares().map(shifted).flat_map(<[usize; 2]>::from);
    let from_zero = is_chess || numbers().any(|number| number == 0);
    let n = numbers().max().unwrap_or(0) + usize::from(from_zero);
    let lines = || rows.chunk_by(|a, b| a.line() == b.line());
    if rows.len() <= n || n < 3 {
        add(rows)
    } else if rows.len().is_multiple_of(n) && rows.chunks(n).all(is_one_to_a_line) {
        rows.chunks(n).try_for_each(add)
    } else if lines().all(|line| line.len() + 1 >= n) {
        lines().try_for_each(add)
    } else {
        add(rows)
    }
}

fn square(row: &Row) -> Option<Square> {
    row.cells[0].number().zip(row.cells[1].number())
}

/// A program places one queen in each row, or one in each column, even when it is wrong.
fn is_one_to_a_line(rows: &[Row]) -> bool {
    let (across, down): (HashSet<usize>, HashSet<usize>) = rows.iter().filter_map(square).unzip();
    across.len().max(down.len()) == rows.len()
}
