use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use queens_boards::evidence::Evidence;
use queens_solvers::pattern;
use queens_words::{Message, msg};
use std::collections::BTreeSet;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new(
        "brackets",
        &[("pairs", Type::Number)],
        Type::List(&Type::Text),
    ));
    let any = |random: &mut Random| random.number(1..=8);
    judge.ask(1..=7, 0, any, |&pairs| all_ways(pairs));
    // Again, as if by a second caller.
    judge.case([3], all_ways(3));
    judge.recursive()
}

fn all_ways(pairs: usize) -> Expect {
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
    Expect::custom(right.clone(), move |answer| {
        fault_in_texts(&right, &value::texts(answer)).map(Evidence::text)
    })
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
