//! The judges of `combinations`.

use super::{Expect, Function, Judge, Type};
use queens_solvers::pattern;
use queens_words::msg;
use std::collections::BTreeSet;

pub fn choose() -> Judge {
    let parameters = &[("n", Type::Number), ("k", Type::Number)];
    let mut judge = Judge::new(Function::new("choose", parameters, Type::BOARDS));
    for (n, k) in [(1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (5, 3), (6, 6)] {
        let numbers: Vec<usize> = (1..=n).collect();
        let mut right = selections(&numbers);
        right.retain(|chosen| chosen.len() == k);
        judge.case((n, k), Expect::combinations(right));
    }
    judge.recursive()
}

pub fn handfuls() -> Judge {
    let parameters = &[("coins", Type::NUMBERS)];
    let mut judge = Judge::new(Function::new("handfuls", parameters, Type::BOARDS));
    let purses: [&[usize]; 6] = [
        &[1],
        &[1, 2],
        &[2, 2],
        &[1, 2, 2],
        &[1, 1, 2, 5],
        &[1, 2, 2, 5, 5, 5],
    ];
    for coins in purses {
        let mut different = coins.to_vec();
        different.dedup();
        let expect = Expect::combinations(selections(coins))
            .unless(selections(&different), msg!("learn.usual.skips-too-much"));
        judge.case([coins], expect);
    }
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

pub fn decode() -> Judge {
    let returns = Type::List(&Type::List(&Type::Text));
    let mut judge = Judge::new(Function::new("decode", &[("digits", Type::Text)], returns));
    for digits in [
        "7", "12", "26", "27", "10", "06", "126", "301", "2101", "121212",
    ] {
        judge.case([digits], Expect::in_any_order(readings(digits)));
    }
    judge.recursive()
}

fn readings(digits: &str) -> Vec<Vec<String>> {
    if digits.is_empty() {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for code in (1..=26).map(|code| code.to_string()) {
        for rest in digits.strip_prefix(&code).into_iter().flat_map(readings) {
            found.push([vec![code.clone()], rest].concat());
        }
    }
    found
}
