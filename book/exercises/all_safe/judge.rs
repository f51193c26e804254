use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::boards::{COLUMNS, all_arrays, nearly_a_solution};
use queens_boards::evidence::Evidence;
use queens_solvers::plain;
use queens_words::Message;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[COLUMNS, ("row", Type::Number)];
    let mut judge = Judge::new(Signature::new("all_safe", PARAMETERS, Type::Bool));
    let every_row =
        |columns: Vec<usize>| (0..=columns.len()).map(move |row| (columns.clone(), row));
    let small = (1..=4).flat_map(all_arrays).flat_map(every_row);
    let any = |random: &mut Random| {
        let columns = nearly_a_solution(random);
        let row = random.number(0..=columns.len());
        (columns, random.pick(&[0, row]))
    };
    judge.ask(small, 80, any, |&(ref columns, row)| {
        let attacked = (row..columns.len()).find(|&row| !plain::is_safe(columns, row));
        let columns = columns.clone();
        let board = move || {
            let board = Evidence::board(Message::default(), columns.len(), &columns);
            // From further down, the first attack on the board may be none of the call's business.
            if attacked.is_some() {
                board.with_attack()
            } else {
                board
            }
        };
        Expect::value(attacked.is_none())
            .showing(board)
            .suspect_at(attacked != Some(row), Usual::ResultDropped)
            .suspect_at(false, Usual::BaseValue)
    });
    judge.recursive()
}
