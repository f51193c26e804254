use crate::judge::{Expect, Judge, Random, Signature, Type};
use queens_words::msg;

pub fn judge() -> Judge {
    const STEPS: &[(&str, Type)] = &[("steps", Type::Number)];
    let mut judge = Judge::new(Signature::new("three_strides", STEPS, Type::Number));
    let any = |most| move |random: &mut Random| random.number(0..=most);
    judge.ask(0..=12, 0, any(12), ways);
    judge.large_case([50], ways(&50), msg!("learn.memo.unused"));
    judge.ask(13..50, 0, any(50), ways);
    judge.recursive()
}

fn ways(&steps: &usize) -> Expect {
    let mut ways = vec![1u64];
    for step in 1..=steps {
        ways.push(ways[step.saturating_sub(3)..].iter().sum());
    }
    Expect::value(ways[steps])
}
