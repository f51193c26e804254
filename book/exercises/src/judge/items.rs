//! Answers that are lists of items in any order, and what to say of a wrong one.

use super::value::items;
use super::{Expect, Type, Usual};
use queens_boards::evidence::Evidence;
use queens_words::{Message, msg, shorten};
use serde::Serialize;
use serde_json::{Value, json};

impl Expect {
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
        let (are_lists, wanted) = (items(&right).all(Value::is_array), right.clone());
        let expect = Expect::custom(right.clone(), move |answer| {
            (*answer != right)
                .then(|| difference(&right, answer, key))?
                .map(Evidence::text)
        });
        match are_lists {
            true => expect
                .suspect(Usual::NotCopied, is_one_list_for_all)
                .suspect(Usual::NoPop, move |answer| has_leftovers(&wanted, answer)),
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
        let is_empty = |list: &Value| list.as_array().is_some_and(Vec::is_empty);
        let empty = (given.len() == right.len() && items(answer).all(is_empty))
            .then(|| msg!("learn.items.empty"));
        return Some(Message::lines(
            [extra].into_iter().chain(growing).chain(empty),
        ));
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

/// Whether some wrong list is a right one with more items before or among its own.
fn has_leftovers(right: &Value, answer: &Value) -> bool {
    let is_within = |short: &Value, long: &Value| {
        let mut long = items(long);
        items(short).next().is_some() && items(short).all(|item| long.any(|it| it == item))
    };
    let mut wrong = items(answer).filter(|list| items(right).all(|it| it != *list));
    wrong.any(|list| items(right).any(|it| is_within(it, list)))
}

fn is_one_list_for_all(answer: &Value) -> bool {
    let first = items(answer).next();
    first.is_some_and(|first| items(answer).all(|it| it == first))
}

#[cfg(test)]
mod tests {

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
}
