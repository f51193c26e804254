//! Grids to ask about, and walks over them.

use crate::judge::Type;
use queens_solvers::board::Square;

pub type Grid = Vec<Vec<usize>>;

pub const COL: (&str, Type) = ("col", Type::Number);

/// Whether a search undoes its marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Undone,
    Kept,
}

/// A digit for each square, and a space between rows.
pub fn grid(rows: &str) -> Grid {
    let row = |row: &str| row.bytes().map(|digit| usize::from(digit - b'0')).collect();
    rows.split(' ').map(row).collect()
}

/// Walks over the squares that are not 0, in the order of the starters' `neighbours`.
/// `enter` is given each square and the sum along the route to it, and says whether to go on.
pub fn walk(
    grid: &mut Grid,
    (row, col): Square,
    sum: usize,
    marks: Marks,
    enter: &mut dyn FnMut(Square, usize) -> bool,
) {
    let here = *grid.get(row).and_then(|row| row.get(col)).unwrap_or(&0);
    if here == 0 || !enter((row, col), sum + here) {
        return;
    }
    grid[row][col] = 0;
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    for near in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
        walk(grid, near, sum + here, marks, enter);
    }
    if marks == Marks::Undone {
        grid[row][col] = here;
    }
}
