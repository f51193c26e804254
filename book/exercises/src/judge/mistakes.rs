//! The mistakes that a wrong answer may come from, in exercises that are not about queens.
//!
//! An answer proves no cause, since other mistakes give it too. A [`Usual`] one is only suspected
//! here, and is named if a Recording of the case shows it. One that is an exercise's own is named
//! only for a program that gives all its answers, of which several are wrong.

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

/// What to look for in a run that gave this wrong answer.
pub fn suspected(case: &Case, answer: &Value) -> Vec<Usual> {
    let suspects = case.expect.suspects.iter();
    (suspects.filter(|(_, fits)| fits(answer)).map(|it| it.0)).collect()
}

/// The exercise's own mistakes that account for case `at`, and for all else. `answers` are to `cases`.
pub fn by_answers(cases: &[Case], answers: &[Option<&Value>], at: usize) -> Vec<Message> {
    let has_its_fingerprint = |mistake: &Message| {
        let mut wrong = 0;
        let agrees = cases.iter().zip(answers).all(|(case, given)| {
            let mut its = case.expect.mistaken.iter().filter(|it| it.0 == *mistake);
            its.all(|(_, answer)| {
                wrong += usize::from((case.expect.fault)(answer).is_some());
                *given == Some(answer)
            })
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
