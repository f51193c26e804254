use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_pairs;
use queens_words::msg;

pub fn judge() -> Judge {
    const SIZE: &[(&str, Type)] = &[("rows", Type::Number), ("cols", Type::Number)];
    let mut judge = Judge::new(Signature::new("right_or_down", SIZE, Type::Number));
    let any = |most| move |random: &mut Random| (random.number(1..=most), random.number(1..=most));
    judge.ask(all_pairs(1..=7, 1..=7), 0, any(7), routes);
    judge.large_case([25, 25], routes(&(25, 25)), msg!("learn.memo.unused"));
    judge.ask([(1, 25), (25, 1), (24, 25), (25, 24)], 60, any(25), routes);
    judge.recursive()
}

/// A route is a choice of which of its moves go down.
fn routes(&(rows, cols): &(usize, usize)) -> Expect {
    let (rows, cols) = (rows as u64, cols as u64);
    Expect::value((1..rows).fold(1, |count, down| count * (cols - 1 + down) / down))
}
