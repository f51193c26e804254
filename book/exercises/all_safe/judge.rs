use crate::judge::{Expect, Judge, Signature, Type, Usual};
use crate::shared::boards::COLUMNS;
use queens_boards::evidence::Evidence;
use queens_solvers::plain;
use queens_words::Message;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[COLUMNS, ("row", Type::Number)];
    let mut judge = Judge::new(Signature::new("all_safe", PARAMETERS, Type::Bool));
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
