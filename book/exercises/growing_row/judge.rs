use crate::judge::{Expect, Judge, Random, Signature, Type};
use queens_words::msg;

const MOST: usize = 2_000_000_000;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[("k", Type::Number)];
    let mut judge = Judge::new(Signature::new("growing_row", PARAMETERS, Type::Number));
    // Each 1 in the binary of a slot is a round in which it was the second of its pair.
    let expect = |k: &usize| Expect::value(k.count_ones() % 2);
    judge.ask(
        0..=64,
        30,
        |random: &mut Random| random.number(65..=5000),
        expect,
    );
    judge.large_case([MOST], expect(&MOST), msg!("learn.design.row-written"));
    judge.ask(
        [],
        60,
        |random: &mut Random| random.number(0..=MOST),
        expect,
    );
    judge.recursive()
}
