use crate::judge::{Compound, Expect, Judge, Random, Signature, Type};
use crate::shared::boards::{all_arrays, any_solution};
use crate::shared::solvers::{N, ask_counts};
use queens_boards::evidence::Evidence;
use queens_solvers::plain;
use queens_words::{Message, msg};
use serde_json::{Value, json};

pub fn judge() -> Judge {
    let no_common_bit = Compound {
        names: &["n", "middle", "top", "bottom"],
        returns: Type::Bool,
        calls: |it| vec![json!([it[0], 0, it[2]]), json!([it[0], it[1], it[3]])],
        answer: |keys| {
            // Java's 64 bits have a sign.
            let bits = |key: &Value| key.as_u64().or(key.as_i64().map(|key| key as u64));
            json!(bits(&keys[0]).zip(bits(&keys[1])).map(|(a, b)| a & b == 0))
        },
        show: |keys| format!("({}) == 0", keys.join(" & ")),
    };
    let parameters = &[N, ("first_row", Type::Number), ("half", Type::NUMBERS)];
    let mut judge = Judge::default();
    judge.call_compound(
        Signature::new("key", parameters, Type::Number),
        no_common_bit,
    );
    let mut small: Vec<Vec<usize>> = (2..=5).flat_map(all_arrays).collect();
    small.retain(|board| halves_are_at_peace(board));
    let halves = |board: Vec<usize>| {
        let (top, bottom) = board.split_at(board.len() / 2);
        (board.len(), top.len(), top.to_vec(), bottom.to_vec())
    };
    let any = move |random: &mut Random| halves(any_board(random));
    judge.ask(
        small.into_iter().map(halves),
        300,
        any,
        |(n, _, top, bottom)| {
            let board = [&top[..], bottom].concat();
            let against = Evidence::against(Message::default(), *n, &board);
            let expect = Expect::value(against.is_none());
            let why =
                against.unwrap_or_else(|| Evidence::board(msg!("learn.halves.fit"), *n, &board));
            expect.showing(move || why.clone())
        },
    );
    ask_counts(&mut judge);
    // Counting on 10×10 takes Python seconds, and the keys of that board have been asked.
    judge.may_be_too_slow();
    judge.case([9], Expect::count(9));
    judge
}

fn halves_are_at_peace(board: &[usize]) -> bool {
    let at_peace = |half: &[usize]| (0..half.len()).all(|row| plain::is_safe(half, row));
    let (top, bottom) = board.split_at(board.len() / 2);
    at_peace(top) && at_peace(bottom)
}

/// A solution, or one with a queen or two moved. Bits that run into each other may do so only on
/// the largest board, so that comes most often.
fn any_board(random: &mut Random) -> Vec<usize> {
    let n = random.pick(&[6, 7, 8, 9, 10, 10, 10]);
    let solution = any_solution(random, n);
    loop {
        let mut board = solution.clone();
        let (a, b) = (random.number(0..=n - 1), random.number(0..=n - 1));
        match random.number(1..=20) {
            1 => {}
            2..=5 => board[a] = b,
            _ => board.swap(a, b),
        }
        if halves_are_at_peace(&board) {
            return board;
        }
    }
}
