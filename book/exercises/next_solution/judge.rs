use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use crate::shared::boards::any_solution;
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_words::msg;
use std::cell::OnceCell;

pub fn judge() -> Judge {
    let (parameters, returns) = (
        &[("previous", Type::NUMBERS)],
        Type::Optional(&Type::NUMBERS),
    );
    let mut judge = Judge::new(Signature::new("next_solution", parameters, returns));
    let small = (1..=8).flat_map(Solutions::new);
    let any = |random: &mut Random| {
        let n = random.number(4..=9);
        any_solution(random, n)
    };
    // Each size's solutions are listed once, when they are first needed.
    let all = [const { OnceCell::new() }; 10];
    judge.ask(small, 0, any, move |previous| {
        let n = previous.len();
        let all: &Vec<_> = all[n].get_or_init(|| Solutions::new(n).collect());
        let next = all.iter().find(|&board| board > previous);
        after(previous.clone(), next.cloned())
    });
    judge.may_be_too_slow();
    let larger: Vec<Vec<usize>> = Solutions::new(11).take(4).collect();
    for two in larger.windows(2) {
        judge.case([&two[0]], after(two[0].clone(), Some(two[1].clone())));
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
