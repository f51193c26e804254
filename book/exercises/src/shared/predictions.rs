//! Questions to answer by hand. What is said of a wrong answer never gives the right one away.

use crate::judge::{Blank, Expect, Judge, Signature, Type};
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::Square;
use queens_words::{Message, msg};
use serde::Serialize;
use serde_json::json;

pub fn ask(judge: &mut Judge, name: &'static str, blank: Blank, expect: Expect) {
    let returns = match blank {
        Blank::Number { .. } => Type::Number,
        _ => Type::SQUARES,
    };
    judge.call(Signature::new(name, &[], returns));
    let blank = Some(blank);
    judge.case((), Expect { blank, ..expect });
}

/// Exactly `right`. Each of the `likely` answers has its own words, and any other gets `why`.
pub fn expect<T: Serialize>(
    right: T,
    likely: &[(T, Message)],
    why: Message,
    show: impl Fn(Message) -> Evidence + 'static,
) -> Expect {
    let likely: Vec<_> = (likely
        .iter()
        .map(|(wrong, why)| (json!(wrong), why.clone())))
    .collect();
    let right = json!(right);
    Expect::custom(right.clone(), move |answer| {
        let known = likely.iter().find(|(wrong, _)| wrong == answer);
        (*answer != right).then(|| show(known.map_or(&why, |(_, why)| why).clone()))
    })
}

pub fn ask_number(
    judge: &mut Judge,
    name: &'static str,
    right: u64,
    likely: &[(u64, Message)],
    why: Message,
) {
    let expect = expect(right, likely, why, Evidence::text);
    let likely = likely.iter().map(|(wrong, _)| *wrong).collect();
    ask(judge, name, Blank::Number { likely }, expect);
}

/// A square that is off the board, or listed twice.
pub fn miswritten(n: usize, sorted: &[Square]) -> Option<Evidence> {
    let off = sorted.iter().find(|(row, col)| *row.max(col) >= n);
    let off = off.map(|&off| msg!("learn.square.off", square = square(off)));
    let is_twice = sorted.windows(2).any(|two| two[0] == two[1]);
    (off.or(is_twice.then(|| msg!("learn.square.twice")))).map(Evidence::text)
}
