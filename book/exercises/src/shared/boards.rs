//! Squares and arrays to ask about.

use crate::judge::{Random, Type};
use queens_solvers::board::Square;
use queens_solvers::plain;

pub const COLUMNS: (&str, Type) = ("columns", Type::NUMBERS);

pub const ROW: (&str, Type) = ("row", Type::Number);

pub fn all_squares(n: usize) -> impl Iterator<Item = Square> + Clone {
    (0..n).flat_map(move |row| (0..n).map(move |col| (row, col)))
}

/// Every array of `n` slots with values below `n`, in dictionary order.
pub fn all_arrays(n: usize) -> impl Iterator<Item = Vec<usize>> {
    let digit = move |number: usize, place| number / n.pow(place) % n;
    let array = move |number| (0..n as u32).rev().map(|at| digit(number, at)).collect();
    (0..n.pow(n as u32)).map(array)
}

/// Any solution of the `n` × `n` board, which must have one.
pub fn any_solution(random: &mut Random, n: usize) -> Vec<usize> {
    any_at_peace(random, n, n)
}

/// Queens at peace in the first `rows` rows of the `n` × `n` board, which must have room.
pub fn any_at_peace(random: &mut Random, n: usize, rows: usize) -> Vec<usize> {
    fn fill(random: &mut Random, n: usize, columns: &mut [usize], row: usize) -> bool {
        row == columns.len()
            || random.shuffled(0..n).into_iter().any(|col| {
                columns[row] = col;
                plain::is_safe(columns, row) && fill(random, n, columns, row + 1)
            })
    }
    let mut columns = vec![0; rows];
    assert!(fill(random, n, &mut columns, 0), "there is no room");
    columns
}

/// A solution in which a queen or two may have moved along her row. On a board that is
/// wholly random, so many queens are attacked that a faulty check would still find one.
pub fn nearly_a_solution(random: &mut Random) -> Vec<usize> {
    let n = random.number(5..=12);
    let mut columns = any_solution(random, n);
    for row in random.list(0..=2, 0..=n - 1) {
        columns[row] = random.number(0..=n - 1);
    }
    columns
}
