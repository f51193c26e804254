//! The judges of the chapters on the recursive search.

use super::{Expect, Function, Judge, Type};
use queens_boards::diagnosis::Scope;

/// Every size up to the chessboard, and then some again, as if by a second caller.
pub const SIZES: [usize; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 4, 4, 1];

pub const N: (&str, Type) = ("n", Type::Number);

/// Asks `count_solutions(n)` for each of [`SIZES`].
pub fn ask_counts(judge: &mut Judge) {
    judge.call(Function::new("count_solutions", &[N], Type::Number));
    for n in SIZES {
        judge.case([n], Expect::count(n));
    }
}

/// Goes on to sizes that nobody knows by heart, if the program is this quick.
pub fn ask_larger_counts(judge: &mut Judge, milliseconds: u64) {
    judge.if_quicker_than(milliseconds);
    for n in 9..=10 {
        judge.case([n], Expect::count(n));
    }
}

pub fn counter(scope: Scope) -> Judge {
    let mut judge = Judge::default();
    ask_counts(&mut judge);
    ask_larger_counts(&mut judge, 100);
    judge.of(scope)
}

fn solver(scope: Scope) -> Judge {
    let mut judge = Judge::new(Function::new("solve", &[N], Type::BOARDS));
    for n in SIZES {
        judge.case([n], Expect::solutions(n));
    }
    judge.of(scope).recursive()
}

pub fn place_lines() -> Judge {
    solver(Scope::Search)
}

pub fn place_gaps() -> Judge {
    solver(Scope::Search)
}

pub fn place() -> Judge {
    solver(Scope::Search)
}

pub fn overflow() -> Judge {
    solver(Scope::Search)
}

pub fn two_bugs() -> Judge {
    solver(Scope::Plain)
}

pub fn count() -> Judge {
    counter(Scope::Whole)
}
