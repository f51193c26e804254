use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::{ITEMS, all_lists, all_pairs, any_items};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("largest", &[ITEMS], Type::Number));
    let mut small = all_lists(1..=4, &[0, 1, 2]);
    // The winner in each slot of a longer list.
    for (length, winner) in all_pairs(5..=9, 0..=8).filter(|(length, winner)| winner < length) {
        small.push(
            (0..length)
                .map(|at| 1 + usize::from(at == winner))
                .collect(),
        );
    }
    judge.ask(small, 80, any_items, |items| {
        Expect::value(items.iter().max())
    });
    judge.recursive()
}
