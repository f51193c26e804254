use crate::judge::{Expect, Judge, Signature, Type, value};
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_words::msg;

pub fn judge() -> Judge {
    let (parameters, returns) = (
        &[("previous", Type::NUMBERS)],
        Type::Optional(&Type::NUMBERS),
    );
    let mut judge = Judge::new(Signature::new("next_solution", parameters, returns));
    for n in (1..=8).chain([11]) {
        if n > 8 {
            judge.if_quicker_than(100);
        }
        let all: Vec<Vec<usize>> = Solutions::new(n)
            .take(if n > 8 { 4 } else { usize::MAX })
            .collect();
        let asked = if n > 8 { all.len() - 1 } else { all.len() };
        for (at, previous) in all[..asked].iter().enumerate() {
            judge.case(
                [previous],
                after(previous.clone(), all.get(at + 1).cloned()),
            );
        }
    }
    judge
}

fn after(previous: Vec<usize>, next: Option<Vec<usize>>) -> Expect {
    Expect::custom(next.clone(), move |answer| {
        let board = answer.is_array().then(|| value::numbers(answer));
        if board == next {
            return None;
        }
        let n = previous.len();
        let no_solution = board
            .as_ref()
            .and_then(|board| Evidence::against(msg!("learn.next.wrong"), n, board));
        no_solution.or_else(|| {
            Some(match &next {
                _ if board.as_ref() == Some(&previous) => {
                    Evidence::board(msg!("learn.next.same"), n, &previous)
                }
                Some(next) => Evidence::missed(msg!("learn.next.missed"), next),
                None => Evidence::board(msg!("learn.next.last"), n, &previous),
            })
        })
    })
}
