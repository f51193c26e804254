use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::boards::{COLUMNS, any_solution};
use crate::shared::solvers::counts_first;
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_solvers::symmetry;
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = counts_first();
    // On the smaller odd boards, a wrong column may have as many solutions as the middle one.
    judge.case([9], Expect::count(9));
    judge.call(Signature::new("turn_left", &[COLUMNS], Type::NUMBERS));
    let any = |random: &mut Random| {
        let n = random.number(9..=12);
        any_solution(random, n)
    };
    judge.ask((1..=8).flat_map(Solutions::new), 20, any, |columns| {
        let (n, right) = (columns.len(), symmetry::images(columns).swap_remove(3));
        let (col, turned) = (columns[0], right.clone());
        let why = move || {
            let text = msg!("learn.turn.lands", col = col, row = n - 1 - col);
            Evidence {
                marked: vec![(n - 1 - col, 0)],
                ..Evidence::board(text, n, &turned)
            }
        };
        Expect::value(right).showing(why)
    });
    judge
}
