//! The usual mistakes of recursion, in exercises that are not about queens.
//!
//! A judge says, with [`Expect::unless`], what a program with a mistake would
//! answer. One such answer proves little, so the mistake is named only for a
//! program that gives all of them.

use super::value::items;
use super::{Case, Expect, Type};
use queens_boards::evidence::Evidence;
use queens_words::{Message, msg, shorten};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub enum Usual {
    ResultDropped,
    BaseValue,
    NotCopied,
    MarkKept,
}

impl From<Usual> for Message {
    fn from(usual: Usual) -> Message {
        match usual {
            Usual::ResultDropped => msg!("learn.usual.result-dropped"),
            Usual::BaseValue => msg!("learn.usual.base-value"),
            Usual::NotCopied => msg!("learn.usual.not-copied"),
            Usual::MarkKept => msg!("learn.usual.mark-kept"),
        }
    }
}

impl Expect {
    /// A program with this mistake would give this answer, which may be the right one.
    pub fn unless(mut self, answer: impl Serialize, mistake: impl Into<Message>) -> Expect {
        self.mistaken.push((mistake.into(), json!(answer)));
        self
    }

    /// These lists or texts, each once, in any order.
    pub fn in_any_order(right: impl Serialize) -> Expect {
        Expect::each_once(json!(right), Value::clone)
    }

    /// The same, where the order within each list does not matter either.
    pub fn combinations(right: impl Serialize) -> Expect {
        Expect::each_once(json!(right), |list| {
            let mut sorted: Vec<&Value> = items(list).collect();
            sorted.sort_by_key(|item| item.to_string());
            json!(sorted)
        })
    }

    /// Two items are the same if `key` makes them equal.
    fn each_once(right: Value, key: fn(&Value) -> Value) -> Expect {
        let are_lists = items(&right).all(Value::is_array);
        let emptied = vec![json!([]); items(&right).count()];
        let expect = Expect::custom(right.clone(), move |answer| {
            (*answer != right)
                .then(|| difference(&right, answer, key))?
                .map(Evidence::text)
        });
        match are_lists {
            true => expect.unless(emptied, Usual::NotCopied),
            false => expect,
        }
    }
}

/// The smallest item that is extra, or else repeated, or else missing.
fn difference(right: &Value, answer: &Value, key: fn(&Value) -> Value) -> Option<Message> {
    let show = |item: &Value| shorten(&Type::Text.write(item));
    let smallest_first = |list| {
        let mut keyed: Vec<_> = items(list).map(|item| (key(item), item)).collect();
        keyed.sort_by_cached_key(|(_, item)| (items(item).count(), item.to_string().len()));
        keyed
    };
    let (right, given) = (smallest_first(right), smallest_first(answer));
    let find = |among: &[(Value, &Value)], key: &Value| among.iter().position(|it| it.0 == *key);

    if let Some((_, extra)) = given.iter().find(|(key, _)| find(&right, key).is_none()) {
        let extra = msg!("learn.items.extra", item = show(extra));
        let growing = only_grows(answer).then(|| msg!("learn.items.growing"));
        return Some(Message::lines([extra].into_iter().chain(growing)));
    }
    for (at, (key, item)) in given.iter().enumerate() {
        match find(&given[..at], key).map(|earlier| given[earlier].1) {
            Some(first) if first == *item => {
                return Some(msg!("learn.items.twice", item = show(item)));
            }
            Some(first) => {
                let (first, item) = (show(first), show(item));
                return Some(msg!("learn.items.reordered", first = first, item = item));
            }
            None => {}
        }
    }
    let (_, missing) = right.iter().find(|(key, _)| find(&given, key).is_none())?;
    Some(msg!("learn.items.missing", item = show(missing)))
}

/// Whether there are several lists, and each is the one before with more on its end.
fn only_grows(answer: &Value) -> bool {
    let lists: Vec<_> = items(answer).filter_map(Value::as_array).collect();
    let grows = |two: &[&Vec<Value>]| two[1].len() > two[0].len() && two[1].starts_with(two[0]);
    lists.iter().filter(|list| !list.is_empty()).count() > 1 && lists.windows(2).all(grows)
}

/// The mistakes of case `at` that account for every answer. `answers` are to `cases`.
pub fn named(cases: &[Case], answers: &[Option<&Value>], at: usize) -> Vec<Message> {
    let accounts_for_all = |mistake: &&Message| {
        cases.iter().zip(answers).all(|(case, given)| {
            let mut its = case.expect.mistaken.iter().filter(|it| it.0 == **mistake);
            its.all(|(_, answer)| *given == Some(answer))
        })
    };
    let mistakes = cases[at].expect.mistaken.iter().map(|it| &it.0);
    mistakes.filter(accounts_for_all).cloned().collect()
}

/// What to say of the mistakes that are [`named`].
pub fn said(named: &[Message]) -> Option<Message> {
    let intro = match named.len() {
        0 => return None,
        1 => msg!("diagnosis.one"),
        _ => msg!("diagnosis.several"),
    };
    Some(Message::lines([intro].into_iter().chain(named.to_vec())))
}

/// What JSON calls a mistake: the end of its key.
pub fn id(mistake: &Message) -> Option<&str> {
    mistake.key()?.rsplit('.').next()
}

#[cfg(test)]
mod tests {
    use super::super::Judge;
    use super::*;
    use queens_words::Lang;

    #[test]
    fn the_smallest_difference_is_shown() {
        let right = json!([[2, 2, 3], [2, 5]]);
        let (lists, sets) = (Expect::in_any_order(&right), Expect::combinations(&right));
        let said = |expect: &Expect, answer| {
            (expect.fault)(&answer).map(|evidence| Lang::En.words().say(&evidence.text))
        };
        assert_eq!(said(&lists, json!([[2, 5], [2, 2, 3]])), None);
        assert_eq!(said(&sets, json!([[5, 2], [3, 2, 2]])), None);
        for (expect, answer, words) in [
            (&lists, json!([[5, 2], [3, 2, 2]]), "[5, 2] is in your list"),
            (&lists, json!([]), "[2, 5] is missing"),
            (&lists, json!([[2, 5], [2, 5]]), "more than once"),
            (&sets, json!([[2, 5], [5, 2]]), "[2, 5] and [5, 2]"),
            (&sets, json!([[2, 5], [2, 5, 3]]), "taken off"),
        ] {
            let said = said(expect, answer).unwrap();
            assert!(said.contains(words), "{said}");
        }
    }

    #[test]
    fn a_mistake_is_named_only_if_it_accounts_for_every_answer() {
        let mut judge = Judge::default();
        for n in [2, 3] {
            judge.case([n], Expect::value(n).unless(1, Usual::ResultDropped));
        }
        let is_named = |answers: [u8; 2]| {
            let answers = answers.map(|answer| json!(answer));
            !named(&judge.cases, &answers.each_ref().map(Some), 0).is_empty()
        };
        assert!(is_named([1, 1]) && !is_named([1, 2]) && !is_named([0, 1]));
    }
}
