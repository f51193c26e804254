//! The judges of the chapter on a function that calls itself once.

use super::{Expect, Function, Judge, Type, Usual};
use queens_boards::evidence::Evidence;
use queens_solvers::plain;
use queens_words::{Message, msg};

const COLUMNS: (&str, Type) = ("columns", Type::NUMBERS);

pub fn bottom_up() -> Judge {
    let mut judge = Judge::new(Function::new("bottom_up", &[COLUMNS], Type::NUMBERS));
    let boards: [&[usize]; 4] = [&[0], &[0, 1], &[1, 3, 0, 2], &[0, 2, 4, 1, 3]];
    for columns in boards {
        let upwards: Vec<_> = columns.iter().rev().collect();
        let expect = Expect::value(upwards).unless(columns, msg!("learn.calls.too-early"));
        judge.case([columns], expect);
    }
    judge.recursive()
}

pub fn digit_sum() -> Judge {
    let mut judge = Judge::new(Function::new(
        "digit_sum",
        &[("n", Type::Number)],
        Type::Number,
    ));
    for n in [0, 7, 10, 92, 352, 14_200, 365_596] {
        let digits = n.to_string().into_bytes().into_iter();
        let sum: u8 = digits.map(|digit| digit - b'0').sum();
        judge.case([n], Expect::value(sum).unless(n % 10, Usual::ResultDropped));
    }
    judge.recursive()
}

pub fn all_safe() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[COLUMNS, ("row", Type::Number)];
    let mut judge = Judge::new(Function::new("all_safe", PARAMETERS, Type::Bool));
    // On 4×4, each row is once the only one whose queen is attacked from above.
    let boards: [&[usize]; 8] = [
        &[0],
        &[0, 1],
        &[1, 3, 0, 2],
        &[0, 3, 1, 0],
        &[0, 3, 0, 2],
        &[0, 0, 3, 1],
        &[0, 2, 4, 1, 3],
        &[0, 2, 4, 1, 1],
    ];
    let from_the_top = boards.map(|columns| (columns, 0));
    let further_down: [(&[usize], usize); 3] = [(&[0], 1), (&[0, 0, 3, 1], 1), (&[0, 0, 3, 1], 2)];
    for (columns, row) in from_the_top.into_iter().chain(further_down) {
        let attacked = (row..columns.len()).find(|&row| !plain::is_safe(columns, row));
        let board = move || {
            let board = Evidence::board(Message::default(), columns.len(), columns);
            // From further down, the first attack on the board may be none of the call's business.
            if attacked.is_some() {
                board.with_attack()
            } else {
                board
            }
        };
        let expect = Expect::value(attacked.is_none())
            .showing(board)
            .unless(attacked != Some(row), Usual::ResultDropped)
            .unless(false, Usual::BaseValue);
        judge.case((columns, row), expect);
    }
    judge.recursive()
}
