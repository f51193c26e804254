//! The usual mistakes of recursion, in exercises that are not about queens.
//!
//! A judge says, with [`Expect::unless`], what a program with a mistake would
//! answer. An answer proves no cause, since other mistakes give it too. So a mistake
//! that the source can show is named only with the line that shows it, and any other
//! only for a program that gives all its answers, of which several are wrong.

use super::value::items;
use super::{Case, Expect, Type};
use queens_boards::diagnosis::Asked;
use queens_boards::evidence::Evidence;
use queens_code::flow;
use queens_code::source::{Part, Role, Source, words};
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

/// A mistake that a judge knows of.
#[derive(Clone)]
pub struct Cause {
    words: Message,
    /// Finds it in the source, if it can be seen there.
    sign: Option<fn(&Source) -> Option<Part<'_>>>,
}

/// A mistake that there is evidence for.
#[derive(Clone, Debug)]
pub struct Found {
    words: Message,
    line: Option<usize>,
}

impl From<Message> for Cause {
    fn from(words: Message) -> Cause {
        Cause { words, sign: None }
    }
}

impl From<Usual> for Cause {
    fn from(usual: Usual) -> Cause {
        let signed = |words, sign| Cause {
            words,
            sign: Some(sign),
        };
        match usual {
            Usual::ResultDropped => {
                signed(msg!("learn.usual.result-dropped"), flow::dropped_result)
            }
            Usual::BaseValue => signed(msg!("learn.usual.base-value"), base_case_giving_nothing),
            Usual::NotCopied => signed(msg!("learn.usual.not-copied"), flow::saved_uncopied),
            Usual::MarkKept => signed(msg!("learn.usual.mark-kept"), |source| {
                let mut marks = flow::recursive_calls(source).flat_map(flow::lasting_marks);
                Some(marks.next()?.part)
            }),
        }
    }
}

/// The first test that is answered with false or 0, in a function that has no other constant to give.
fn base_case_giving_nothing(source: &Source) -> Option<Part<'_>> {
    let function = flow::recursive_calls(source)
        .next()?
        .nearest(Role::Function)?;
    let gives_something = |part: Part| {
        let gives = |it: Part| {
            matches!(it.role(), Role::Return | Role::Block)
                || ["conditional_expression", "ternary_expression"].contains(&it.kind())
        };
        ["1", "1L", "1LL", "true", "True"].contains(&part.text().as_str())
            && part.parent().is_some_and(gives)
    };
    if function.all(Role::Other).any(gives_something) {
        return None;
    }
    function.all(Role::If).find(|test| {
        let answer = test.text_of("consequence");
        let answer: String = words(&answer).filter(|it| *it != "return").collect();
        ["false", "False", "0"].contains(&answer.as_str())
    })
}

impl Expect {
    /// A program with this mistake would give this answer, which may be the right one.
    pub fn unless(mut self, answer: impl Serialize, mistake: impl Into<Cause>) -> Expect {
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

/// The mistakes that case `at` shows, and that there is evidence for. `answers` are to `cases`.
pub fn named(cases: &[Case], answers: &[Option<&Value>], at: usize, source: &Source) -> Vec<Found> {
    let has_its_fingerprint = |cause: &Cause| {
        let mut wrong = 0;
        let agrees = cases.iter().zip(answers).all(|(case, given)| {
            let mut its = (case.expect.mistaken.iter()).filter(|it| it.0.words == cause.words);
            its.all(|(_, answer)| {
                wrong += usize::from((case.expect.fault)(answer).is_some());
                *given == Some(answer)
            })
        });
        agrees && wrong > 1
    };
    let found = |(cause, _): &(Cause, Value)| {
        let line = match cause.sign {
            Some(sign) => Some(sign(source)?.line()),
            None => has_its_fingerprint(cause).then_some(None)?,
        };
        let words = cause.words.clone();
        Some(Found { words, line })
    };
    let expect = &cases[at].expect;
    let is_padded = expect.asked == Asked::Other
        && answers[at].is_some_and(|answer| has_leftovers(&expect.right, answer));
    let no_pop = is_padded
        .then(|| flow::lasting_push(source))
        .flatten()
        .map(|push| Found {
            words: msg!("learn.usual.no-pop"),
            line: Some(push.line()),
        });
    let possible = expect.mistaken.iter();
    possible
        .filter(|it| answers[at] == Some(&it.1))
        .filter_map(found)
        .chain(no_pop)
        .collect()
}

/// What to say of the mistakes that are [`named`].
pub fn said(named: &[Found]) -> Option<Message> {
    let intro = match named.len() {
        0 => return None,
        1 => msg!("diagnosis.one"),
        _ => msg!("diagnosis.several"),
    };
    let with_line = |Found { words, line }: &Found| {
        let place = line.map(|line| msg!("diagnosis.line", line = line));
        Message::joined(
            msg!("diagnosis.space"),
            [words.clone()].into_iter().chain(place),
        )
    };
    Some(Message::lines(
        [intro].into_iter().chain(named.iter().map(with_line)),
    ))
}

/// What JSON calls a mistake: the end of its key.
pub fn id(mistake: &Found) -> Option<&str> {
    mistake.words.key()?.rsplit('.').next()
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

    /// Whether a mistake that gives 1 for both 2 and 3 is named.
    fn is_named(cause: impl Into<Cause> + Clone, answers: &[u8], python: &str) -> bool {
        let mut judge = Judge::default();
        for n in [2, 3] {
            judge.case([n], Expect::value(n).unless(1, cause.clone()));
        }
        let answers = Vec::from_iter(answers.iter().map(|answer| json!(answer)));
        let answers = Vec::from_iter(answers.iter().map(Some));
        let source = queens_code::language::PYTHON.syntax.read(python);
        !named(&judge.cases, &answers, 0, &source).is_empty()
    }

    #[test]
    fn a_mistake_that_the_source_can_show_is_named_only_if_it_does() {
        let drops = "def f(n):\n  if n: f(n - 1)\n  return 1";
        assert!(is_named(Usual::ResultDropped, &[1, 1], drops));
        assert!(!is_named(Usual::ResultDropped, &[0, 1], drops));
        let uses = "def f(n):\n  return 1 * f(n - 1) if n else 1";
        assert!(!is_named(Usual::ResultDropped, &[1, 1], uses));
    }

    #[test]
    fn any_other_has_to_account_for_every_answer_and_for_more_than_one() {
        let is_named = |answers| is_named(msg!("learn.memo.greedy"), answers, "");
        assert!(is_named(&[1, 1]) && !is_named(&[1, 2]) && !is_named(&[0, 1]) && !is_named(&[1]));
    }
}
