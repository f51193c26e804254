use crate::judge::{Compound, Expect, Judge, Signature, Type};
use crate::shared::boards::{all_arrays, all_squares};
use crate::shared::solvers::{N, ask_counts, ask_larger_counts};
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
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
    let mut ask = |top: &[usize], bottom: &[usize]| {
        let (board, middle) = ([top, bottom].concat(), top.len());
        let n = board.len();
        let against = Evidence::against(Message::default(), n, &board);
        let expect = Expect::value(against.is_none());
        let why = against.unwrap_or_else(|| Evidence::board(msg!("learn.halves.fit"), n, &board));
        judge.case(
            (n, middle, top, bottom),
            expect.showing(move || why.clone()),
        );
    };
    let at_peace = |half: &[usize]| (0..half.len()).all(|row| plain::is_safe(half, row));
    for board in (2..=5).flat_map(all_arrays) {
        let (top, bottom) = board.split_at(board.len() / 2);
        if at_peace(top) && at_peace(bottom) {
            ask(top, bottom);
        }
    }
    // Bits that run into each other may do so only on a larger board.
    for n in 6..=10 {
        let solutions: Vec<Vec<usize>> = Solutions::new(n).take(12).collect();
        for (one, other) in all_squares(solutions.len()) {
            ask(&solutions[one][..n / 2], &solutions[other][n / 2..]);
        }
    }
    ask_counts(&mut judge);
    ask_larger_counts(&mut judge, 30);
    judge
}
