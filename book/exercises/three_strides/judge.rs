use crate::judge::{Expect, Judge, Signature, Type};
use queens_words::msg;

pub fn judge() -> Judge {
    const STEPS: &[(&str, Type)] = &[("steps", Type::Number)];
    let mut judge = Judge::new(Signature::new("three_strides", STEPS, Type::Number));
    let mut ways = vec![1u64];
    for steps in 1..=50usize {
        ways.push(ways[steps.saturating_sub(3)..].iter().sum());
    }
    for steps in [0, 1, 2, 3, 4, 5, 10] {
        judge.case([steps], Expect::value(ways[steps]));
    }
    judge.large_case([50], Expect::value(ways[50]), msg!("learn.memo.unused"));
    judge.recursive()
}
