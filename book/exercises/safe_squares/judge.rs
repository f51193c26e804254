use crate::judge::{Blank, Expect, Judge};
use crate::shared::boards::all_squares;
use crate::shared::predictions::{ask, miswritten};
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::{Square, attack};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::default();
    let questions: [(_, _, &'static [Square]); 3] = [
        ("first", 4, &[(0, 0)]),
        ("second", 4, &[(1, 1)]),
        ("third", 5, &[(0, 1), (3, 2)]),
    ];
    for (name, n, queens) in questions {
        let is_safe =
            |square: &Square| queens.iter().all(|&queen| attack(queen, *square).is_none());
        let why = move |given: &[Square]| match given.iter().find(|square| !is_safe(square)) {
            None => Evidence::squares(msg!("learn.square.missed"), n, queens),
            Some(&taken) if queens.contains(&taken) => Evidence::squares(
                msg!("learn.square.taken", square = square(taken)),
                n,
                queens,
            ),
            Some(&attacked) => {
                let text = msg!("learn.square.attacked", square = square(attacked));
                Evidence::squares(text, n, &[queens, &[attacked]].concat()).with_attack()
            }
        };
        let safe = all_squares(n).filter(is_safe).collect();
        let why = move |given: &[Square]| miswritten(n, given).unwrap_or_else(|| why(given));
        let queens = queens.to_vec();
        let blank = Blank::Squares { n, queens };
        ask(&mut judge, name, blank, Expect::squares(safe, why));
    }
    judge
}
