//! What is asked of a whole search: its solutions, or their number.

use crate::judge::{Expect, Judge, Random, Signature, Type};
use queens_boards::diagnosis::Scope;

/// Every size up to the chessboard, and then some again, as if by a second caller.
pub const SIZES: [usize; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 4, 4, 1];

pub const N: (&str, Type) = ("n", Type::Number);

/// Asks `count_solutions(n)` for each of [`SIZES`].
pub fn ask_counts(judge: &mut Judge) {
    judge.call(Signature::new("count_solutions", &[N], Type::Number));
    for n in SIZES {
        judge.case([n], Expect::count(n));
    }
    judge.ask([], 0, any_size, |&n| Expect::count(n));
}

fn any_size(random: &mut Random) -> usize {
    random.number(1..=9)
}

pub fn counter(scope: Scope) -> Judge {
    let mut judge = Judge::default();
    ask_counts(&mut judge);
    // Sizes that nobody knows by heart.
    judge.may_be_too_slow();
    for n in 9..=10 {
        judge.case([n], Expect::count(n));
    }
    judge.of(scope)
}

pub fn solver(scope: Scope) -> Judge {
    let mut judge = Judge::new(Signature::new("solve", &[N], Type::BOARDS));
    for n in SIZES {
        judge.case([n], Expect::solutions(n));
    }
    judge.ask([], 0, any_size, |&n| Expect::solutions(n));
    judge.of(scope).recursive()
}

/// A judge that asks for the counts before anything else, so that a mistake
/// which they reveal is named beside a wrong count.
pub fn counts_first() -> Judge {
    let mut judge = Judge::default();
    ask_counts(&mut judge);
    judge.of(Scope::Totals)
}
