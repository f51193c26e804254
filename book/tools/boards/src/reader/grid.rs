//! Grids: a symbol for each square, with or without a label on each row.

use super::cells::{BAD, BLANK, Cell, ONE, ZERO};
use super::draft::{Draft, Found, Notation};
use super::legend::Legend;
use super::list::is_list;
use super::table::{Form, Row};
use super::{Choices, MAX_QUEENS};
use queens_solvers::board::Square;
use queens_words::{Message, msg};

pub fn is_matrix_row(row: &Row) -> bool {
    let is_binary = row.cells.iter().all(|cell| matches!(cell, &ZERO | &ONE));
    is_binary && row.cells.len() > 2 && row.cells.contains(&ONE)
}

/// Reads rows of one width as a whole number of grids, and says whether they were.
pub fn read(rows: &[Row], choices: &Choices, found: &mut Found) -> Result<bool, Message> {
    let mut add = |squares: &[&[Cell]], line| add(squares, line, choices, found);
    if let Some((left, n)) = shape(rows, choices) {
        for grid in rows.chunks(n) {
            let squares: Vec<_> = grid.iter().map(|row| &row.cells[left..left + n]).collect();
            add(&squares, grid[0].line())?;
        }
    } else if rows.iter().all(is_flat) {
        for row in rows {
            let squares: Vec<_> = row.cells.chunks(row.cells.len().isqrt()).collect();
            add(&squares, row.line())?;
        }
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// How many columns of frame or labels come before the squares, and the size of the board.
fn shape(rows: &[Row], choices: &Choices) -> Option<(usize, usize)> {
    let width = rows[0].cells.len();
    let margins = (0..=2).flat_map(|left| (0..=2).map(move |right| (left, right)));
    let shapes = margins.filter_map(|(left, right)| Some((left, width.checked_sub(left + right)?)));
    let fits = |&(left, n): &(usize, usize)| {
        can_be_grids(rows, left, n, choices)
            && has_margins(rows, left, n)
            && has_squares(rows, left, n)
    };
    // A board's own edge may be blank too, so an even frame is the likelier.
    let lopsided = |left: usize, n| left.abs_diff(width - left - n);
    shapes
        .filter(fits)
        .min_by_key(|&(left, n)| (n != rows.len(), n, lopsided(left, n)))
}

/// Whether the rows make whole grids. The smallest sizes need more than that, or every
/// stray symbol would be a board.
fn can_be_grids(rows: &[Row], left: usize, n: usize, choices: &Choices) -> bool {
    let is_square = |cell: Cell| cell.is_queen() || (choices.partial && cell.is_one_of(".*"));
    let starts_with_zero = |row: &Row| row.cells[0] == ZERO;
    match n {
        0 => false,
        1 => rows.len() == 1 && is_square(rows[0].cells[left]),
        2 if rows[0].marks.form == Form::Digits && !rows.iter().any(starts_with_zero) => false,
        2 if rows[0].cells.len() > 2 => rows.len() == 2,
        _ => rows.len().is_multiple_of(n),
    }
}

/// Whether all that lies outside the squares is margin, and no labels lie inside.
fn has_margins(rows: &[Row], left: usize, n: usize) -> bool {
    let mut outside = (0..left).chain(left + n..rows[0].cells.len());
    let has_labels = n > 2 && rows[0].cells[left].is_number() && is_margin(rows, left, n);
    !has_labels && outside.all(|col| is_margin(rows, col, n))
}

fn has_squares(rows: &[Row], left: usize, n: usize) -> bool {
    let squares = || rows.iter().map(|row| &row.cells[left..left + n]);
    let is_drawn = |cells: &[Cell]| !cells.contains(&BAD) && !is_list(cells);
    squares().all(is_drawn) || (n > 3 && squares().all(has_one_numbered_queen))
}

/// Whether a column is blank, or numbers the rows up or down.
fn is_margin(rows: &[Row], col: usize, n: usize) -> bool {
    let cells = || rows.iter().map(|row| row.cells[col]).enumerate();
    let counts = |label: &dyn Fn(usize) -> usize| {
        cells().all(|(row, cell)| cell.number() == Some(label(row % n)))
    };
    cells().all(|(_, cell)| cell == BLANK)
        || [0, 1]
            .into_iter()
            .any(|first| counts(&|row| first + row) || counts(&|row| first + n - 1 - row))
}

/// Some programs mark each queen's square with her number: `0 0 3 0`.
fn has_one_numbered_queen(cells: &[Cell]) -> bool {
    cells.iter().filter(|&&cell| cell != ZERO).count() == 1 && !cells.contains(&BAD)
}

/// A whole grid on one line.
fn is_flat(row: &Row) -> bool {
    let n = row.cells.len().isqrt();
    let is_queen = |cell: &&Cell| cell.is_queen() || **cell == ONE;
    let queens = row.cells.iter().filter(is_queen).count();
    n > 3
        && n * n == row.cells.len()
        && (n / 2..=2 * n).contains(&queens)
        && !is_list(row.cells)
        && !row.cells.contains(&BAD)
}

fn add(
    squares: &[&[Cell]],
    line: usize,
    choices: &Choices,
    found: &mut Found,
) -> Result<(), Message> {
    let legend = Legend::of(squares, line, choices)?;
    let background = legend
        .common
        .filter(|cell| !found.backgrounds.contains(cell));
    found.backgrounds.extend(background);
    let find = |wanted: &dyn Fn(Cell) -> bool| -> Vec<Square> {
        let rows = squares.iter().enumerate();
        let cells = rows.flat_map(|(row, cells)| {
            cells
                .iter()
                .enumerate()
                .map(move |(col, &cell)| (row, col, cell))
        });
        cells
            .filter(|&(_, _, cell)| wanted(cell))
            .map(|(row, col, _)| (row, col))
            .take(MAX_QUEENS + 1)
            .collect()
    };
    let queens = find(&|cell| legend.is_queen(cell));
    let blocked = find(&|cell| legend.is_blocked(cell));
    found.add(Draft {
        blocked,
        ..Draft::new(Notation::Grid(legend), line, squares.len(), queens)
    })
}

/// Why rows of one width, with `next` after them, are not a grid.
pub fn misshapen(rows: &[Row], next: Option<&Row>) -> Message {
    let (line, width) = (rows[0].line(), rows[0].cells.len());
    match next.filter(|next| next.cells.len() != width && next.cells.len() > 2) {
        Some(next) => msg!(
            "reader.ragged",
            line = line,
            width = width,
            other = next.line(),
            other_width = next.cells.len()
        ),
        None => msg!(
            "reader.not-square",
            line = line,
            width = width,
            height = rows.len()
        ),
    }
}
