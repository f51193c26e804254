//! The judges of `grid`.

use super::{Expect, Function, Judge, Type, Usual};
use queens_solvers::board::Square;

type Grid = Vec<Vec<usize>>;

const ROW: (&str, Type) = ("row", Type::Number);
const COL: (&str, Type) = ("col", Type::Number);

/// Whether a search undoes its marks.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    Undone,
    Kept,
}

pub fn area() -> Judge {
    let parameters = &[("grid", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Function::new("area", parameters, Type::Number));
    for (rows, start) in [
        ("1", (0, 0)),
        ("0", (0, 0)),
        ("11", (0, 0)),
        ("10 01", (1, 1)),
        ("11 11", (0, 1)),
        ("1101 0111 1001", (1, 2)),
    ] {
        let mut size = 0;
        walk(&mut grid(rows), start, 0, Marks::Kept, &mut |_, _| {
            size += 1;
            true
        });
        judge.case((grid(rows), start.0, start.1), Expect::value(size));
    }
    judge.recursive()
}

pub fn routes() -> Judge {
    let parameters = &[("maze", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Function::new("routes", parameters, Type::Number));
    for rows in [
        "1",
        "11",
        "10 01",
        "11 11",
        "111 111",
        "111 101 111",
        "111 111 111",
        "1111 1011 1111 0111",
    ] {
        let maze = grid(rows);
        let exit = (maze.len() - 1, maze[0].len() - 1);
        let count = |marks| {
            let mut total = 0;
            walk(&mut maze.clone(), (0, 0), 0, marks, &mut |square, _| {
                total += usize::from(square == exit);
                square != exit
            });
            total
        };
        let expect = Expect::value(count(Marks::Undone))
            .unless(count(Marks::Kept), Usual::MarkKept)
            .unless(usize::from(exit == (0, 0)), Usual::ResultDropped);
        judge.case((&maze, 0, 0), expect);
    }
    judge.recursive()
}

pub fn most_gold() -> Judge {
    let parameters = &[("mine", Type::BOARDS)];
    let mut judge = Judge::new(Function::new("most_gold", parameters, Type::Number));
    for rows in [
        "5",
        "0",
        "12",
        "10 02",
        "12 30",
        "010 234 050",
        "190 110 919",
        "1203 0450 6708 0090",
    ] {
        let mine = grid(rows);
        let most = |marks| {
            let (mut mine, mut most) = (mine.clone(), 0);
            let width = mine[0].len();
            for at in 0..mine.len() * width {
                let start = (at / width, at % width);
                walk(&mut mine, start, 0, marks, &mut |_, gold| {
                    most = most.max(gold);
                    true
                });
            }
            most
        };
        let expect = Expect::value(most(Marks::Undone))
            .unless(most(Marks::Kept), Usual::MarkKept)
            .unless(mine.iter().flatten().max(), Usual::ResultDropped);
        judge.case([&mine], expect);
    }
    judge.recursive()
}

/// A digit for each square, and a space between rows.
fn grid(rows: &str) -> Grid {
    let row = |row: &str| row.bytes().map(|digit| usize::from(digit - b'0')).collect();
    rows.split(' ').map(row).collect()
}

/// Walks over the squares that are not 0, in the order of the starters' `neighbours`.
/// `enter` is given each square and the sum along the route to it, and says whether to go on.
fn walk(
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
