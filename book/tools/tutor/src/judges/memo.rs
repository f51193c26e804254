//! The judges of `memo`. Each ends on a case that only a working memo can finish.

use super::{Expect, Function, Judge, Type, Usual};
use queens_words::msg;

pub fn three_strides() -> Judge {
    const STEPS: &[(&str, Type)] = &[("steps", Type::Number)];
    let mut judge = Judge::new(Function::new("three_strides", STEPS, Type::Number));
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

pub fn right_or_down() -> Judge {
    const SIZE: &[(&str, Type)] = &[("rows", Type::Number), ("cols", Type::Number)];
    let mut judge = Judge::new(Function::new("right_or_down", SIZE, Type::Number));
    // A route is a choice of which of its moves go down.
    let routes = |rows: u64, cols: u64| {
        Expect::value((1..rows).fold(1, |count, down| count * (cols - 1 + down) / down))
    };
    for (rows, cols) in [
        (1, 1),
        (1, 3),
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (4, 7),
        (7, 4),
    ] {
        judge.case([rows, cols], routes(rows, cols));
    }
    judge.large_case([24, 25], routes(24, 25), msg!("learn.memo.unused"));
    judge.recursive()
}

pub fn can_pay() -> Judge {
    const PURSE: &[(&str, Type)] = &[("coins", Type::NUMBERS), ("amount", Type::Number)];
    let mut judge = Judge::new(Function::new("can_pay", PURSE, Type::Bool));
    let expect = |coins: &[usize], amount: usize| {
        let mut payable = vec![true];
        for sum in 1..=amount {
            payable.push(coins.iter().any(|&coin| coin <= sum && payable[sum - coin]));
        }
        let largest_first = coins.iter().rev().fold(amount, |left, coin| left % coin);
        Expect::value(payable[amount])
            .unless(amount == 0, Usual::ResultDropped)
            .unless(largest_first == 0, msg!("learn.memo.greedy"))
    };
    // The coins of each case are in rising order.
    let small: [(&[usize], &[usize]); 4] = [
        (&[2], &[0, 1, 2, 3, 4]),
        (&[3, 5], &[5, 6, 7, 8, 11]),
        (&[4, 7], &[9, 15, 17, 18]),
        (&[6, 9, 20], &[43, 44]),
    ];
    for (coins, amounts) in small {
        for &amount in amounts {
            judge.case((coins, amount), expect(coins, amount));
        }
    }
    let coins = [4, 6, 10];
    for amount in [302, 301] {
        judge.large_case(
            (coins, amount),
            expect(&coins, amount),
            msg!("learn.memo.failures"),
        );
    }
    judge.recursive()
}
