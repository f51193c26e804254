//! The judges of the chapter `pattern`.

use super::{Expect, Function, Judge, Type, value};
use queens_boards::evidence::Evidence;
use queens_solvers::pattern;
use queens_words::{Message, msg};
use std::collections::BTreeSet;

pub fn fences() -> Judge {
    let parameters = &[("posts", Type::Number), ("colours", Type::Number)];
    let mut judge = Judge::new(Function::new("fences", parameters, Type::BOARDS));
    for (posts, colours) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (3, 3), (5, 3)] {
        let differs = |chosen: &[usize]| chosen.windows(2).all(|two| two[0] != two[1]);
        let right = pattern::search(posts, colours, differs);
        judge.case((posts, colours), Expect::in_any_order(right));
    }
    judge.recursive()
}

pub fn dice() -> Judge {
    let parameters = &[("count", Type::Number), ("total", Type::Number)];
    let mut judge = Judge::new(Function::new("dice", parameters, Type::BOARDS));
    for (count, total) in [
        (1, 1),
        (1, 2),
        (1, 7),
        (2, 3),
        (2, 12),
        (3, 2),
        (3, 5),
        (4, 9),
    ] {
        let faces = |chosen: Vec<usize>| chosen.into_iter().map(|choice| choice + 1).collect();
        let rolls = pattern::search(count, 6, |_| true).into_iter().map(faces);
        let right = rolls.filter(|roll: &Vec<usize>| roll.iter().sum::<usize>() == total);
        judge.case((count, total), Expect::in_any_order(Vec::from_iter(right)));
    }
    judge.recursive()
}

pub fn brackets() -> Judge {
    let mut judge = Judge::new(Function::new(
        "brackets",
        &[("pairs", Type::Number)],
        Type::List(&Type::Text),
    ));
    for pairs in [1, 2, 3, 4, 5, 6, 7, 3] {
        let can_match = |chosen: &[usize]| {
            let closed: usize = chosen.iter().sum();
            (closed..=pairs).contains(&(chosen.len() - closed))
        };
        let write = |chosen: Vec<usize>| {
            chosen
                .into_iter()
                .map(|choice| ['(', ')'][choice])
                .collect()
        };
        let right: Vec<String> = pattern::search(2 * pairs, 2, can_match)
            .into_iter()
            .map(write)
            .collect();
        let expect = Expect::custom(right.clone(), move |answer| {
            fault_in_texts(&right, &value::texts(answer)).map(Evidence::text)
        });
        judge.case([pairs], expect);
    }
    judge.recursive()
}

fn fault_in_texts(right: &[String], given: &[&str]) -> Option<Message> {
    let shown = |text: &str| queens_words::shorten(&format!("{text:?}"));
    let mut seen = BTreeSet::new();
    for &text in given {
        if right.iter().all(|right| right != text) {
            let pairs = right[0].len() / 2;
            return Some(msg!(
                "learn.brackets.wrong",
                text = shown(text),
                pairs = pairs
            ));
        } else if !seen.insert(text) {
            return Some(msg!("learn.brackets.twice", text = shown(text)));
        }
    }
    let missed = right.iter().find(|text| !seen.contains(text.as_str()))?;
    Some(msg!("learn.brackets.missed", text = shown(missed)))
}
