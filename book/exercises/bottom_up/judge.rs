use crate::judge::{Expect, Judge, Random, Signature, Type, Way};
use crate::shared::boards::{COLUMNS, all_arrays};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("bottom_up", &[COLUMNS], Type::NUMBERS));
    let any = |random: &mut Random| {
        let n = random.number(4..=12);
        random.list(n..=n, 0..=n - 1)
    };
    judge.ask((1..=3).flat_map(all_arrays), 20, any, |columns| {
        let upwards: Vec<_> = columns.iter().rev().collect();
        Expect::value(upwards).unless_it(
            Way::ListsOwnItemFirst,
            columns,
            msg!("learn.calls.too-early"),
        )
    });
    judge.recursive()
}
