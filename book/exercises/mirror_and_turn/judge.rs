use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::boards::COLUMNS;
use crate::shared::solvers::counts_first;
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_solvers::symmetry;
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = counts_first();
    judge.call(Signature::new("turn_left", &[COLUMNS], Type::NUMBERS));
    for columns in (1..=8).flat_map(Solutions::new) {
        let (n, right) = (columns.len(), symmetry::images(&columns).swap_remove(3));
        let (col, turned) = (columns[0], right.clone());
        let why = move || {
            let text = msg!("learn.turn.lands", col = col, row = n - 1 - col);
            Evidence {
                marked: vec![(n - 1 - col, 0)],
                ..Evidence::board(text, n, &turned)
            }
        };
        judge.case([&columns], Expect::value(right).showing(why));
    }
    judge
}
