//! Squares and arrays to ask about.

use crate::judge::Type;
use queens_solvers::board::Square;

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
