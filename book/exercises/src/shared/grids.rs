//! Grids to ask about, and walks over them.

use super::lists::{all_lists, all_pairs};
use crate::judge::{Random, Type};
use queens_solvers::board::Square;

pub type Grid = Vec<Vec<usize>>;

pub const COL: (&str, Type) = ("col", Type::Number);

/// Whether a search undoes its marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Undone,
    Kept,
}

/// Every grid of at most `squares` squares and three to a side, with these values on them.
pub fn all_grids(squares: usize, values: &[usize]) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (rows, cols) in all_pairs(1..=3, 1..=3).filter(|(rows, cols)| rows * cols <= squares) {
        let grid = |flat: &Vec<usize>| flat.chunks(cols).map(Vec::from).collect();
        grids.extend(
            all_lists(rows * cols..=rows * cols, values)
                .iter()
                .map(grid),
        );
    }
    grids
}

/// Each side is at most `side`. Some squares are 0, and the others from 1 to `most`.
pub fn any_grid(random: &mut Random, side: usize, most: usize) -> Grid {
    let (rows, cols) = (random.number(1..=side), random.number(1..=side));
    let open = random.number(55..=100);
    let mut square = || usize::from(random.chance(open)) * random.number(1..=most);
    let row = |_| (0..cols).map(|_| square()).collect();
    (0..rows).map(row).collect()
}

/// A grid of 0 and 1, and the row and column of a square on it.
pub type Start = (Grid, usize, usize);

/// Every square of every grid of at most six squares.
pub fn small_starts() -> impl Iterator<Item = Start> {
    all_grids(6, &[0, 1]).into_iter().flat_map(|grid| {
        let squares = all_pairs(0..=grid.len() - 1, 0..=grid[0].len() - 1);
        squares.map(move |(row, col)| (grid.clone(), row, col))
    })
}

pub fn any_start(random: &mut Random, side: usize) -> Start {
    let grid = any_grid(random, side, 1);
    let row = random.number(0..=grid.len() - 1);
    let col = random.number(0..=grid[0].len() - 1);
    (grid, row, col)
}

/// How many squares are not 0, which is what the time of a search over routes depends on.
pub fn open_squares(grid: &Grid) -> usize {
    grid.iter().flatten().filter(|&&square| square > 0).count()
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
