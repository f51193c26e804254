use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_lists;
use queens_solvers::pattern;
use queens_words::msg;
use std::collections::BTreeSet;

pub fn judge() -> Judge {
    let parameters = &[("coins", Type::NUMBERS)];
    let mut judge = Judge::new(Signature::new("handfuls", parameters, Type::BOARDS));
    let mut small = all_lists(0..=4, &[1, 2, 5]);
    small.retain(|coins| coins.is_sorted());
    let any = |random: &mut Random| {
        let kinds = random.list(2..=7, 0..=4).into_iter();
        let mut coins: Vec<usize> = kinds.map(|kind| [1, 2, 5, 10, 50][kind]).collect();
        coins.sort();
        coins
    };
    judge.ask(small, 20, any, |coins| {
        let mut different = coins.to_vec();
        different.dedup();
        Expect::combinations(selections(coins))
            .unless(selections(&different), msg!("learn.usual.skips-too-much"))
    });
    judge.recursive()
}

/// Every different selection from `items`. If those are sorted, it is in the order of a search.
fn selections(items: &[usize]) -> BTreeSet<Vec<usize>> {
    let select = |taken: Vec<usize>| {
        let taken = items.iter().zip(taken).filter(|&(_, taken)| taken == 1);
        taken.map(|(&item, _)| item).collect()
    };
    let all = pattern::search(items.len(), 2, |_| true);
    all.into_iter().map(select).collect()
}
