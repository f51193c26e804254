//! From observations to a named mistake, with no program run. `learn/` has real ones.

use queens_boards::diagnosis::{
    Asked, Context, Diagnosis, Got, Observation, Scope, Shown, Watched, diagnose, diagnose_with,
};
use queens_code::errors::Kind;
use queens_code::language::{self, CPP, JAVA, Language, PYTHON, RUST};
use queens_solvers::mistakes::clues::Sign;
use queens_solvers::mistakes::{self, Answer};
use queens_solvers::plain;
use queens_words::{Lang, Message};

const BARREN: [&str; 3] = ["0 0 0 0 0 0", "1 0 0 0 0 0", "1 0 0 0 1 0"];

/// Answers from n = 1 on. `!` is an index out of range, and `4/4` gives it and the length.
fn answers(written: &str) -> Vec<Observation> {
    let observation = |(n, word): (usize, &str)| {
        let (index, length) = word.split_once('/').unzip();
        let got = word
            .parse()
            .map(Got::Count)
            .unwrap_or(Got::Crash(Kind::OutOfRange {
                index: index.map(|index| index.parse().unwrap()),
                length: length.map(|length| length.parse().unwrap()),
            }));
        let right = got == Got::Count(plain::count(n));
        Observation {
            asked: Asked::Size(n),
            got,
            right,
        }
    };
    (1..).zip(written.split(' ')).map(observation).collect()
}

fn wrong(n: usize, got: Got) -> Vec<Observation> {
    vec![Observation {
        asked: Asked::Size(n),
        got,
        right: false,
    }]
}

fn whole(language: &'static Language) -> Context<'static> {
    Context {
        scope: Scope::Whole,
        language: Some(language),
        source: None,
    }
}

fn said(diagnosis: &Diagnosis, lang: Lang) -> String {
    let advice = diagnosis
        .named
        .iter()
        .cloned()
        .flat_map(|it| [it.name, it.cause, it.mend]);
    let all = [diagnosis.intro("queens step mine")]
        .into_iter()
        .chain(advice);
    lang.words().say(&Message::lines(all))
}

#[test]
fn every_model_is_named_or_listed_and_never_called_something_else() {
    for mistake in mistakes::all() {
        for model in mistake.models() {
            let seen = (1..=6).map_while(|n| {
                let outcome = model.run(n);
                let right = outcome.boards == plain::solve(n);
                let got = Got::Boards(outcome.boards);
                matches!(outcome.answer, Answer::Count(_)).then_some(Observation {
                    asked: Asked::Size(n),
                    got,
                    right,
                })
            });
            let seen: Vec<_> = seen.collect();
            if seen.len() == 6 {
                let diagnosis = diagnose(
                    &seen,
                    Context {
                        language: None,
                        ..whole(&RUST)
                    },
                );
                let (named, alike) = (diagnosis.ids(), diagnosis.alike_ids());
                assert!(
                    named == [mistake.id()] || (named.is_empty() && alike.contains(&mistake.id())),
                    "{model:?}: {named:?}, {alike:?}"
                );
            }
        }
    }
}

#[test]
fn a_search_that_finds_nothing_is_sent_to_be_stepped() {
    for counts in BARREN {
        let diagnosis = diagnose(&answers(counts), whole(&JAVA));
        assert!(
            diagnosis.named.is_empty() && diagnosis.alike.len() > 2,
            "{counts}"
        );
        assert!(said(&diagnosis, Lang::En).contains("Many different mistakes"));
        assert!(
            Lang::ALL
                .iter()
                .all(|&lang| said(&diagnosis, lang).contains("queens step mine"))
        );
    }
}

#[test]
fn right_answers_and_a_lone_small_count_name_nothing() {
    let right = diagnose(&answers("1 0 0 2 10"), whole(&RUST));
    assert_eq!(said(&right, Lang::En).trim(), "");
    let two_empty = diagnose(&wrong(4, Got::Boards(vec![vec![]; 2])), whole(&PYTHON));
    assert!(two_empty.named.is_empty() && two_empty.alike_ids().contains(&"shared-rows"));
    assert!(
        diagnose(&wrong(4, Got::Count(7)), whole(&RUST))
            .named
            .is_empty()
    );
    assert_eq!(
        diagnose(&wrong(8, Got::Count(2113)), whole(&RUST)).ids(),
        ["one-diagonal"]
    );
    assert!(
        diagnose(
            &wrong(usize::MAX, Got::Boards(vec![vec![]; 2])),
            whole(&RUST)
        )
        .named
        .is_empty()
    );
}

#[test]
fn only_what_the_scope_and_the_language_allow_is_mentioned() {
    let too_many = answers("2 2 4 12 40");
    assert_eq!(diagnose(&too_many, whole(&RUST)).ids(), ["extra-column"]);
    let check = Context {
        scope: Scope::Check,
        ..whole(&RUST)
    };
    assert!(diagnose(&too_many, check).named.is_empty());
    for language in language::ALL {
        let alike = diagnose(&answers(BARREN[1]), whole(language)).alike_ids();
        assert_eq!(
            alike.contains(&"shared-rows"),
            [&PYTHON, &JAVA].contains(&language)
        );
        let underflow = diagnose(&wrong(2, Got::Crash(Kind::Underflow)), whole(language));
        assert_eq!(underflow.named.is_empty(), language != &RUST);
    }
}

#[test]
fn a_crash_is_named_by_its_index_or_by_the_boards_that_have_it() {
    let named = |counts, language| diagnose(&answers(counts), whole(language)).ids();
    assert_eq!(named("1/1 2/2 3/3 4/4", &JAVA), ["extra-column"]);
    assert_eq!(named("1/1 0 0 2 9/9 4", &JAVA), ["diagonal-index"]);
    assert_eq!(named("! 0 0 2 ! 4", &PYTHON), ["diagonal-index"]);
    // Any wrong index at all would do these.
    assert!(named("! ! ! ! ! !", &PYTHON).is_empty() && named("1 ! ! ! ! !", &CPP).is_empty());
    let negative = diagnose(&answers("1 -1/3 -1/5 -1/7"), whole(&JAVA));
    assert!(said(&negative, Lang::En).contains("goes below zero"));
}

#[test]
fn running_past_the_last_row_has_its_own_entry_and_its_released_id() {
    let shown = Shown {
        event: 0,
        line: 1,
        what: Message::default(),
    };
    let watched = &Watched {
        signs: vec![(Sign::NoBaseCase, shown)],
        ..Watched::MISSED
    };
    let diagnosis = diagnose_with(&answers("1/1 0 0 4/4 5/5"), whole(&JAVA), watched);
    assert_eq!(diagnosis.ids(), ["endless-recursion"]);
    assert_eq!(
        diagnosis.named[0].mistake.section(),
        "bugs.html#past-last-row"
    );
}

#[test]
fn advice_is_in_the_readers_own_programming_language() {
    let foreign = [
        (
            &RUST,
            &["usize", "to_vec", "abs_diff", "0..", "&mut", "panic"][..],
        ),
        (&PYTHON, &["range(", "[:]", "nonlocal"]),
        (&JAVA, &["Math.", "ArrayList"]),
        (&CPP, &["std::", "vector"]),
    ];
    for (lang, (owner, spellings)) in Lang::ALL
        .into_iter()
        .flat_map(|lang| foreign.map(|it| (lang, it)))
    {
        for (key, text) in lang
            .words()
            .entries()
            .filter(|(key, _)| key.starts_with("mistakes."))
        {
            let is_its_own =
                key.ends_with(owner.id) || (owner == &RUST && key.contains("unsigned-underflow"));
            assert!(
                is_its_own || !spellings.iter().any(|it| text.contains(it)),
                "{key}"
            );
        }
    }
    let same_board = wrong(4, Got::Boards(vec![vec![3; 4]; 2]));
    for (language, copy) in [(&JAVA, ".clone()"), (&PYTHON, "[:]"), (&RUST, ".to_vec()")] {
        assert!(said(&diagnose(&same_board, whole(language)), Lang::Zh).contains(copy));
    }
}
