use crate::judge::{Blank, Expect, Judge};
use crate::shared::predictions::{ask, miswritten};
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::trace::{self, Event};
use queens_words::msg;

pub fn judge() -> Judge {
    const N: usize = 6;
    let boards = calls(N);
    // At a dead end, the next board has no more queens than this one.
    let mut dead_ends = (0..).filter(|&at| boards[at + 1].len() <= boards[at].len());
    let [first, second] = [(); 2].map(|()| dead_ends.next().expect("there are many"));
    let mut judge = Judge::default();
    for (name, moment) in [
        ("first_dead_end", first),
        ("next_board", first + 1),
        ("second_dead_end", second),
    ] {
        let likely = boards.clone();
        let boards = boards.clone();
        let right = boards[moment].clone();
        let why = move |given: &[Square]| {
            let text = match boards.iter().position(|board| board == given) {
                Some(at) if at < moment => msg!("learn.by-hand.early"),
                Some(_) => msg!("learn.by-hand.late"),
                None => msg!("learn.by-hand.never"),
            };
            miswritten(N, given).unwrap_or_else(|| Evidence::squares(text, N, given).with_attack())
        };
        let blank = Blank::Queens { n: N, likely };
        ask(&mut judge, name, blank, Expect::squares(right, why));
    }
    judge
}

/// The board at each call.
fn calls(n: usize) -> Vec<Vec<Square>> {
    let mut boards = Vec::new();
    trace::for_each(n, |event, columns| {
        if let Event::Call { row } = event {
            boards.push(columns[..row].iter().copied().enumerate().collect());
        }
    });
    boards
}
