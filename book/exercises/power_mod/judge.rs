use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_pairs;
use queens_words::msg;

const MOST: usize = 30_000;
const MOST_N: usize = 2_000_000_000;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[
        ("base", Type::Number),
        ("n", Type::Number),
        ("modulus", Type::Number),
    ];
    let mut judge = Judge::new(Signature::new("power_mod", PARAMETERS, Type::Number));
    let small = all_pairs(0..=3, 0..=7).flat_map(|(base, n)| [1, 7, 1000].map(|it| (base, n, it)));
    judge.ask(small, 60, |random| any(random, 40), expect);

    let hardest = (MOST - 2, MOST_N - 1, MOST - 11);
    judge.large_case(hardest, expect(&hardest), msg!("learn.halving.not-halved"));
    judge.ask(
        [(MOST, MOST_N, MOST - 1)],
        40,
        |random| any(random, MOST_N),
        expect,
    );
    judge.recursive()
}

fn any(random: &mut Random, most_n: usize) -> (usize, usize, usize) {
    (
        random.number(0..=MOST),
        random.number(0..=most_n),
        random.number(1..=MOST),
    )
}

fn expect(&(base, n, modulus): &(usize, usize, usize)) -> Expect {
    let (mut right, mut square) = (1 % modulus, base);
    for bit in 0..u32::BITS {
        if n >> bit & 1 == 1 {
            right = right * square % modulus;
        }
        square = square * square % modulus;
    }
    let unreduced = if n == 0 { 1 } else { right };
    Expect::value(right).unless(unreduced, msg!("learn.halving.base-unreduced"))
}
