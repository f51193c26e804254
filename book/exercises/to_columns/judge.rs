use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::boards::all_arrays;
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_words::msg;

pub fn judge() -> Judge {
    let parameters = &[("queens", Type::SQUARES)];
    let mut judge = Judge::new(Signature::new("to_columns", parameters, Type::NUMBERS));
    let larger = (5..=8).filter_map(|n| Solutions::new(n).next());
    for columns in (1..=4).flat_map(all_arrays).chain(larger) {
        let mut queens: Vec<Square> = columns.iter().copied().enumerate().collect();
        for _ in 0..columns.len() {
            let board = Evidence::squares(msg!("learn.columns.board"), queens.len(), &queens);
            judge.case(
                [&queens],
                Expect::value(&columns).showing(move || board.clone()),
            );
            queens.rotate_left(1);
        }
    }
    judge
}
