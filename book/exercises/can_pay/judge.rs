use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::lists::all_lists;
use queens_words::msg;

pub fn judge() -> Judge {
    const PURSE: &[(&str, Type)] = &[("coins", Type::NUMBERS), ("amount", Type::Number)];
    let mut judge = Judge::new(Signature::new("can_pay", PURSE, Type::Bool));
    let every_amount = |coins: Vec<usize>| (0..=9).map(move |amount| (coins.clone(), amount));
    let small = all_lists(1..=2, &[1, 2, 3, 4, 5]).into_iter();
    let any_small = |random: &mut Random| (any_coins(random, 15), random.number(0..=30));
    judge.ask(small.flat_map(every_amount), 200, any_small, expect);

    let unpayable = (vec![4, 6, 10], 399);
    judge.large_case(&unpayable, expect(&unpayable), msg!("learn.memo.failures"));
    let limits = [
        (vec![1], 140),
        (vec![400], 400),
        (vec![401], 400),
        (vec![3], 400),
        (vec![7, 3], 400),
    ];
    let any_large = |random: &mut Random| {
        let most = random.pick(&[20, 100, 500]);
        (any_coins(random, most), random.number(31..=400))
    };
    judge.ask(limits, 100, any_large, expect);
    judge.recursive()
}

/// Different coins, in any order. Paying 400 in coins below 3 could take a right program
/// deeper than Python lets calls go, so only the smaller amounts have those.
fn any_coins(random: &mut Random, most: usize) -> Vec<usize> {
    let mut coins = random.shuffled(3..=most);
    coins.truncate(random.number(1..=5));
    coins
}

fn expect(&(ref coins, amount): &(Vec<usize>, usize)) -> Expect {
    let mut payable = vec![true];
    for sum in 1..=amount {
        payable.push(coins.iter().any(|&coin| coin <= sum && payable[sum - coin]));
    }
    let mut rising = coins.clone();
    rising.sort();
    let largest_first = rising.iter().rev().fold(amount, |left, coin| left % coin);
    Expect::value(payable[amount])
        .suspect_at(amount == 0, Usual::ResultDropped)
        .unless(largest_first == 0, msg!("learn.memo.greedy"))
}
