use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::boards::COLUMNS;
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("bottom_up", &[COLUMNS], Type::NUMBERS));
    let boards: [&[usize]; 4] = [&[0], &[0, 1], &[1, 3, 0, 2], &[0, 2, 4, 1, 3]];
    for columns in boards {
        let upwards: Vec<_> = columns.iter().rev().collect();
        let expect = Expect::value(upwards).unless(columns, msg!("learn.calls.too-early"));
        judge.case([columns], expect);
    }
    judge.recursive()
}
