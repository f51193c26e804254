use crate::judge::{Expect, Judge, Signature, Type, Usual};
use queens_words::msg;

pub fn judge() -> Judge {
    const PURSE: &[(&str, Type)] = &[("coins", Type::NUMBERS), ("amount", Type::Number)];
    let mut judge = Judge::new(Signature::new("can_pay", PURSE, Type::Bool));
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
