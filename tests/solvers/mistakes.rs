//! The catalogue of mistakes.

use queens::mistakes::{self, Answer, Mistake};
use queens::trace::{self, Event};
use queens::{bitmask, plain};
use std::fmt::Write;
use std::process::Command;
use std::{env, fs};

/// The answers for n = 1 to 8, from models written independently of these.
const ANSWERS: [(&str, &str); 30] = [
    ("scans-unplaced-rows", "0 0 0 0 0 0 0 0"),
    ("one-diagonal", "1 1 3 7 23 83 405 2113"),
    ("no-diagonals", "1 2 6 24 120 720 5040 40320"),
    ("no-column", "1 2 5 24 125 796 5635 48042"),
    ("adjacent-row-only", "1 0 0 2 14 90 646 5242"),
    ("skips-first-row", "1 4 6 16 60 240 658 2496"),
    (
        "unsigned-underflow",
        "1 panic panic panic panic panic panic panic",
    ),
    ("abs-of-difference", "1 0 0 0 4 0 0 0"),
    ("no-undo", "1 0 0 0 1 0 0 0"),
    ("return-in-loop", "1 0 0 0 1 0 0 0"),
    ("undo-erases-others", "1 0 0 2 15 229 4387 92702"),
    ("stops-at-first", "1 0 0 1 1 1 1 1"),
    ("result-discarded", "0 0 0 0 0 0 0 0"),
    ("base-case-early", "1 2 2 4 12 40 94 312"),
    ("extra-column", "2 2 4 12 40 94 312 1066"),
    ("diagonal-index", "panic 0 0 2 panic 4 panic panic"),
    ("mirror-middle", "2 0 0 2 12 4 46 92"),
    ("state-between-calls", "1 1 1 3 13 17 57 149"),
    ("small-boards", "0 0 0 2 10 4 40 92"),
    ("shift-before-or", "1 2 2 8 20 92 274 1686"),
    ("board-not-copied", "1 0 0 2 10 4 40 92"),
    (
        "endless-recursion",
        "deep deep deep deep deep deep deep deep",
    ),
    ("endless-loop", "slow slow slow slow slow slow slow slow"),
    ("check-before-write", "1 0 0 0 0 0 0 0"),
    ("row-incremented", "1 0 0 0 panic 0 panic 0"),
    ("shared-loop-variable", "1 0 0 0 1 0 0 0"),
    ("counter-by-value", "0 0 0 0 0 0 0 0"),
    ("return-on-conflict", "1 0 0 0 0 0 0 0"),
    ("shared-rows", "1 0 0 0 0 0 0 0"),
    ("past-last-row", "panic 0 0 panic panic panic panic panic"),
];

fn word(answer: Answer) -> String {
    match answer {
        Answer::Count(count) => count.to_string(),
        Answer::Panic => "panic".into(),
        Answer::EndlessRecursion => "deep".into(),
        Answer::EndlessLoop => "slow".into(),
    }
}

fn ids(kinds: Vec<&Mistake>) -> Vec<&'static str> {
    kinds.into_iter().map(Mistake::id).collect()
}

/// Every array of `n` columns, with each of its rows.
fn every_question(n: usize) -> impl Iterator<Item = (Vec<usize>, usize)> {
    let array = move |code: usize| (0..n as u32).map(|at| code / n.pow(at) % n).collect();
    (0..n.pow(n as u32)).flat_map(move |code| (0..n).map(move |row| (array(code), row)))
}

#[test]
fn each_mistake_gives_its_known_answers() {
    assert_eq!(mistakes::all().len(), ANSWERS.len());
    for (id, expected) in ANSWERS {
        let model = mistakes::find(id).unwrap().model();
        let answers: Vec<_> = (1..=8).map(|n| word(model.run(n).answer)).collect();
        assert_eq!(answers.join(" "), expected, "{id}");
    }
}

#[test]
fn every_model_is_wrong_and_is_recognised_by_what_it_does() {
    for mistake in mistakes::all() {
        for model in mistake.models() {
            let id = mistake.id();
            model.run(0);
            let outcomes: Vec<_> = (1..=5).map(|n| (n, model.run(n))).collect();
            let counts: Vec<_> = outcomes.iter().map(|(n, seen)| (*n, seen.answer)).collect();
            let by_counts = ids(mistakes::fit_counts(&counts));
            assert_eq!(
                by_counts.contains(&id),
                id != "board-not-copied",
                "{model:?}"
            );
            // Five kinds never go back, and four never get past the first rows.
            let most = 3
                + 2 * usize::from(by_counts.contains(&"return-in-loop"))
                + usize::from(by_counts.contains(&"return-on-conflict"));
            assert!(by_counts.len() <= most, "{id}: {by_counts:?}");
            for (n, seen) in outcomes {
                if matches!(seen.answer, Answer::Count(_)) && n > 3 {
                    let mut boards = seen.boards;
                    boards.sort();
                    let wrong = boards != plain::solve(n);
                    boards.reverse();
                    let by_boards = ids(mistakes::fit_boards(n, &boards));
                    assert_eq!(by_boards.contains(&id), wrong, "{model:?}, n = {n}");
                }
            }
        }
    }
}

#[test]
fn a_wrong_check_is_told_from_every_other_by_its_verdicts() {
    for mistake in mistakes::all() {
        for check in mistake.models().iter().filter_map(|model| model.check()) {
            let seen: Vec<_> = every_question(4)
                .map(|(columns, row)| (columns.clone(), row, check.is_safe(&columns, row)))
                .collect();
            assert_eq!(ids(mistakes::fit_verdicts(&seen)), [mistake.id()]);
        }
    }
}

#[test]
fn right_or_unheard_of_behaviour_fits_nothing() {
    // Several models are right about 4×4, and must not be suspected for it.
    assert!(mistakes::fit_counts(&[(4, Answer::Count(2))]).is_empty());
    assert!(mistakes::fit_boards(4, &plain::solve(4)).is_empty());
    assert!(mistakes::fit_verdicts(&[(vec![0, 2, 0], 1, Some(true))]).is_empty());
    assert!(mistakes::fit_counts(&[]).is_empty());
    assert!(mistakes::fit_counts(&[(4, Answer::Count(1848))]).is_empty());
    assert!(mistakes::fit_counts(&[(usize::MAX, Answer::Panic)]).is_empty());
    assert!(mistakes::fit_boards(4, &[vec![9, 9]]).is_empty());
}

#[test]
fn a_wrong_trace_is_the_right_one_until_they_part() {
    let events = |id, n| {
        let mut events = Vec::new();
        let model = mistakes::find(id).unwrap().model();
        model.for_each(n, |event, _| events.push(event));
        (events, model.parting(n))
    };
    assert_eq!(events("result-discarded", 6), (trace::events(6), None));

    let (wrong, Some(at)) = events("return-in-loop", 4) else {
        panic!("the searches differ");
    };
    let right = trace::events(4);
    assert_eq!(wrong[..at], right[..at]);
    assert_eq!(wrong[at], Event::Return { row: 1 });
    assert_eq!(right[at], Event::Try { row: 1, col: 3 });
}

#[test]
fn the_masks_that_are_modelled_are_real_ones() {
    fn count(masks: bitmask::Masks) -> u64 {
        let bits = (0..6)
            .map(|col| 1 << col)
            .filter(|bit| masks.free() & bit != 0);
        let below = bits.map(|bit| {
            let mut next = masks.with_queen(bit);
            next.falling = masks.falling << 1 | bit;
            count(next)
        });
        below.sum::<u64>() + u64::from(masks.columns == masks.all)
    }
    let late_falling = mistakes::find("shift-before-or").unwrap().models()[1];
    let expected = count(bitmask::Masks::new(6));
    assert_eq!(late_falling.run(6).answer, Answer::Count(expected));
}

/// Plants each mistake's `wrong` code in the real `plain.rs`, and runs that.
#[test]
fn the_code_shown_for_a_mistake_does_what_its_model_does() {
    let lines = include_str!("../../src/plain.rs").lines();
    let code: Vec<_> = lines.filter(|line| !line.starts_with("//")).collect();
    let plain = code.join("\n");
    let mut program = String::new();
    let mut main = String::from("std::panic::set_hook(Box::new(|_| {}));");
    let mut expected = String::new();
    let planted = mistakes::all().iter().filter(|mistake| {
        // These never end, or are more than one edit away.
        let unplantable = ["endless-recursion", "endless-loop", "state-between-calls"];
        plain.contains(mistake.right()) && !unplantable.contains(&mistake.id())
    });
    for (at, mistake) in planted.enumerate() {
        let (id, source) = (
            mistake.id(),
            plain.replace(mistake.right(), mistake.wrong()),
        );
        writeln!(program, "mod m{at} {{\n{source}\n}}").unwrap();
        for n in 1..=5 {
            let outcome = mistake.model().run(n);
            let (call, answer) = match outcome.answer {
                Answer::Panic => ("solve", "None".to_owned()),
                Answer::Count(count) if id == "result-discarded" => {
                    ("count", format!("Some({count})"))
                }
                _ => ("solve", format!("Some({:?})", outcome.boards)),
            };
            let result = format!("std::panic::catch_unwind(|| m{at}::{call}({n})).ok()");
            writeln!(main, r#"println!("{id} {{:?}}", {result});"#).unwrap();
            writeln!(expected, "{id} {answer}").unwrap();
        }
    }
    assert_eq!(
        expected.lines().count(),
        14 * 5,
        "some `right` code is no longer in plain.rs"
    );

    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("planted.rs");
    fs::write(&source, format!("{program}fn main() {{ {main} }}")).unwrap();
    let built = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2021", "-Awarnings", "planted.rs"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let ran = Command::new(folder.path().join("planted"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(ran.stdout).unwrap(), expected);
}
