//! The mistakes that a wrong answer may come from, in exercises that are not about queens.
//!
//! An answer proves no cause, since other mistakes give it too. A [`Usual`] one is only suspected
//! here, and is named if a Recording of the case shows it. An exercise's [`Own`] is suspected only of
//! a program that gives all its answers, of which several are wrong, and a Recording has to bear it out.

use super::Case;
use queens_words::Message;
use serde_json::Value;

/// A mistake of any recursion, which a run can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usual {
    ResultDropped,
    BaseValue,
    NotCopied,
    NoPop,
    MarkKept,
}

/// A mistake that belongs to one exercise.
#[derive(Clone, PartialEq)]
pub struct Own {
    pub words: Message,
    pub way: Option<Way>,
}

/// How a recursion makes its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Each item goes after those that are listed already.
    ListsInOrder,
    /// Likewise, and a call's own item comes before those of its recursive call.
    ListsOwnItemFirst,
    /// A call returns what a recursive call returned.
    HandsOn,
    /// A call adds the results of two recursive calls, and 1.
    AddsUp,
    /// A recursive call returns another node than it was given.
    ReplacesNode,
}

/// What to look for in a run that gave this wrong answer.
pub fn suspected(case: &Case, answer: &Value) -> Vec<Usual> {
    let suspects = case.expect.suspects.iter();
    (suspects.filter(|(_, fits)| fits(answer)).map(|it| it.0)).collect()
}

/// The exercise's own mistakes that account for case `at`, and for all else. `answers` are to `cases`.
pub fn by_answers(cases: &[Case], answers: &[Option<&Value>], at: usize) -> Vec<Own> {
    let has_its_fingerprint = |mistake: &Own| {
        let mut wrong = 0;
        let agrees = cases.iter().zip(answers).all(|(case, given)| {
            let its = case.expect.mistaken.iter().filter(|it| it.0 == *mistake);
            let same = its.clone().find(|it| *given == Some(&it.1));
            wrong += usize::from(same.is_some_and(|it| (case.expect.fault)(&it.1).is_some()));
            same.is_some() || its.count() == 0
        });
        agrees && wrong > 1
    };
    let possible = cases[at].expect.mistaken.iter();
    let fitting = possible.filter(|it| answers[at] == Some(&it.1) && has_its_fingerprint(&it.0));
    fitting.map(|it| it.0.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Expect, Judge};
    use super::*;
    use queens_words::msg;
    use serde_json::json;

    /// Whether a mistake that gives 1 for both 2 and 3 is named.
    fn is_named(answers: &[u8]) -> bool {
        let mut judge = Judge::default();
        for n in [2, 3] {
            judge.case([n], Expect::value(n).unless(1, msg!("learn.memo.greedy")));
        }
        let answers = Vec::from_iter(answers.iter().map(|answer| json!(answer)));
        let answers = Vec::from_iter(answers.iter().map(Some));
        !by_answers(&judge.cases, &answers, 0).is_empty()
    }

    #[test]
    fn a_mistake_has_to_account_for_every_answer_and_for_more_than_one() {
        assert!(is_named(&[1, 1]) && !is_named(&[1, 2]) && !is_named(&[0, 1]) && !is_named(&[1]));
    }
}
