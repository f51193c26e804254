use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::boards::{COLUMNS, all_arrays, all_squares, nearly_a_solution};
use queens_boards::evidence::Evidence;
use queens_words::{Message, msg};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("columns_differ", &[COLUMNS], Type::Bool));
    // On a larger board: each pair of rows alone in sharing a column, or no pair.
    let larger =
        all_squares(8).map(|(a, b)| (0..8).map(|row| if row == a { b } else { row }).collect());
    let small = (1..=5).flat_map(all_arrays).chain(larger);
    judge.ask(small, 60, nearly_a_solution, |columns| {
        let n = columns.len();
        let pair = all_squares(n).find(|&(a, b)| a < b && columns[a] == columns[b]);
        let slots = columns.clone();
        let evidence = move || {
            let Some((a, b)) = pair else {
                return Evidence::board(msg!("learn.columns.differ"), n, &slots);
            };
            let two = [(a, slots[a]), (b, slots[b])];
            Evidence {
                queens: slots.iter().copied().enumerate().collect(),
                ..Evidence::squares(Message::default(), n, &two).with_attack()
            }
        };
        Expect::value(pair.is_none()).showing(evidence)
    });
    judge
}
