//! What is drawn around a grid: rules between its rows, and headers over its columns.

use super::cells::{BLANK, Cell, ONE, ZERO};
use super::list::is_list;
use super::table::Row;

/// The rows that are neither a rule nor a header.
pub fn without_frames(mut rows: Vec<Row>, partial: bool) -> Vec<Row> {
    // Round a puzzle, `*` is a ring of blocked squares.
    drop_border(&mut rows, if partial { "#" } else { "#*+" });
    rows.retain(|row| !is_lettered(row.cells));
    drop_rules(&mut rows);
    let is_header = |at: usize| {
        let beside = [at.wrapping_sub(1), at + 1].map(|at| rows.get(at));
        let heads = |row: &Row| is_grid_row(row, rows[at].cells.len());
        is_numbered(rows[at].cells)
            && !rows[at].marks.tuple
            && beside.into_iter().flatten().any(heads)
    };
    let headers: Vec<bool> = (0..rows.len()).map(is_header).collect();
    let mut headers = headers.into_iter();
    rows.retain(|_| headers.next() == Some(false));
    rows
}

/// A border in one symbol, all the way round.
fn drop_border(rows: &mut Vec<Row>, symbols: &str) {
    let is_drawn = |row: &&Row| row.cells.len() > 2 && !row.is_numeric();
    let Some(&[stroke, ..]) = rows.iter().find(is_drawn).map(|row| row.cells) else {
        return;
    };
    let is_edge = |row: &Row| row.cells.iter().all(|&cell| cell == stroke);
    let is_walled = |row: &Row| row.cells[0] == stroke && row.cells.last() == Some(&stroke);
    let drawn = || rows.iter().filter(is_drawn);
    let is_closed = || drawn().take(1).chain(drawn().next_back()).all(is_edge);
    if stroke.is_one_of(symbols)
        && is_closed()
        && drawn().all(is_walled)
        && drawn().filter(|row| !is_edge(row)).count() > 2
    {
        rows.retain(|row| !is_edge(row));
        for row in rows.iter_mut().filter(|row| is_drawn(&&**row)) {
            row.cells = &row.cells[1..row.cells.len() - 1];
        }
    }
}

/// `--------` is a rule, or a row of empty squares: whichever makes the grid square.
fn drop_rules(rows: &mut Vec<Row>) {
    let drawn = || rows.iter().filter(|row| !row.is_numeric());
    let Some(&model) = drawn().find(|row| !is_rule(row)).or(drawn().next()) else {
        return;
    };
    let width = model.cells.len();
    // A row of squares is as wide as the others, and is empty like them or blocked.
    let is_like_model = |row: &Row| {
        let is_blank = row.cells.iter().all(|&cell| cell == BLANK);
        row.cells.len() == width
            && (is_blank
                || model.cells.contains(&row.cells[width / 2])
                || row.cells[width / 2].is_one_of("*#"))
    };
    let rules = drawn()
        .filter(|row| is_rule(row) && is_like_model(row))
        .count();
    let others = drawn()
        .filter(|row| !is_rule(row) && row.cells.len() == width)
        .count();
    let are_squares = rules + others == width || others % width != 0;
    rows.retain(|row| !is_rule(row) || (are_squares && is_like_model(row)));
}

/// One stroke over and over, perhaps with corners: `+---+---+`.
fn is_rule(row: &Row) -> bool {
    let strokes = || row.cells.iter().filter(|&&cell| cell != BLANK);
    let Some(first) = strokes().next() else {
        return true;
    };
    let cornered = first.is_one_of("+") && strokes().next_back() == Some(first);
    first.is_one_of("-+_~*#")
        && strokes().all(|cell| cell == first || (cornered && cell.is_one_of("-")))
}

/// Whether a header of so many numbers could stand over this row.
fn is_grid_row(row: &Row, width: usize) -> bool {
    // The first cell may be the row's label, and a frame may add two cells to each end.
    row.cells.len() <= width + 4
        && row.cells.get(1..width).is_some_and(|cells| {
            let is_binary =
                cells.len() > 2 && cells.iter().all(|cell| matches!(cell, &ZERO | &ONE));
            is_binary || (!row.is_numeric() && !is_list(cells))
        })
}

fn is_lettered(cells: &[Cell]) -> bool {
    let letters = || cells.iter().filter(|&&cell| cell != BLANK);
    letters().count() > 1
        && letters()
            .zip('a'..)
            .all(|(&cell, letter)| cell == Cell::of(letter))
}

/// `0 1 2 3` or `1 2 3 4`, perhaps after something in the corner.
fn is_numbered(cells: &[Cell]) -> bool {
    let corner = cells
        .iter()
        .take(3)
        .take_while(|cell| !cell.is_number())
        .count();
    let numbers = &cells[corner..];
    numbers.len() > 1
        && [0, 1].into_iter().any(|first| {
            (first..)
                .zip(numbers)
                .all(|(number, cell)| [number, number % 10].map(Cell::from).contains(cell))
        })
}
