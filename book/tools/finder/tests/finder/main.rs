//! The board and the first wrong step, found in programs of many shapes. They are
//! in Python, which needs no compiling: a Recording is the same in any language.

mod questions;
mod suspicions;

use queens_code::language::PYTHON;
use queens_engine::Local;
use queens_finder::{Change, Hints, Meant, Review, review};
use queens_recorder::{Recording, Request};
use queens_words::Lang;
use std::collections::BTreeSet;

const RIGHT: &str = include_str!("right.txt");
const WRONG: &str = include_str!("wrong.txt");

/// Each program's name, what is expected of it, and its text.
fn programs(file: &str) -> Vec<(String, String, String)> {
    let program = |text: &str| {
        let (heading, source) = text.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(": ").unwrap();
        (name.to_owned(), expected.to_owned(), source.to_owned())
    };
    let file = file.replace("\r\n", "\n");
    file.split("\n== ").skip(1).map(program).collect()
}

fn record(source: &str) -> Recording {
    queens_recorder::record(
        &mut Local::default(),
        &Request::new(&PYTHON, "a.py", source),
    )
    .unwrap()
}

fn reviewed(source: &str) -> Review {
    review(&record(source), &Meant::Unsaid, &Hints::default()).unwrap()
}

fn told(review: &Review) -> String {
    let fault = review.fault.as_ref();
    let told = fault.map(|fault| {
        format!(
            "{} {}",
            fault.kind.id(),
            Lang::En.words().say(&fault.message)
        )
    });
    told.unwrap_or_default()
}

#[test]
fn a_right_program_gets_its_board_and_no_blame() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let differs = |(name, expected, source): (String, String, String)| {
        let review = reviewed(&source);
        let board = review
            .board
            .as_ref()
            .map(|board| format!("{} {}", board.n, board.variable));
        let found = board.unwrap_or("no board".to_owned()) + &told(&review);
        (found != expected).then(|| format!("{name}: {found}"))
    };
    let wrong: Vec<_> = programs(RIGHT).into_iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wrong_program_is_stopped_at_its_first_wrong_step() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let differs = |(name, expected, source): (String, String, String)| {
        let (found, (kind, sentence)) =
            (told(&reviewed(&source)), expected.split_once(' ').unwrap());
        (!found.starts_with(kind) || !found.contains(sentence)).then(|| format!("{name}: {found}"))
    };
    let wrong: Vec<_> = programs(WRONG).into_iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_boards_drawn_are_those_of_the_search() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let (mut queens, mut full, mut tries) = (BTreeSet::new(), Vec::new(), 0);
    for (_, change) in reviewed(&programs(RIGHT)[0].2).board.unwrap().changes {
        match change {
            Change::Try(square) => tries += u64::from(square.is_some()),
            Change::Lift(square) => assert!(queens.remove(&square)),
            Change::Place(square) => {
                queens.insert(square);
                if queens.len() == 6 {
                    full.push(queens.iter().map(|queen| queen.1).collect::<Vec<_>>());
                }
            }
        }
    }
    assert_eq!(full, queens_solvers::plain::solve(6));
    assert_eq!(tries, queens_solvers::trace::stats(6).tries);
    assert!(queens.is_empty());
}

#[test]
fn naming_the_board_says_that_it_is_queens() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let permutations = programs(RIGHT)
        .into_iter()
        .find(|(name, ..)| name == "permutations");
    let recording = record(&permutations.unwrap().2);
    let named = |name| review(&recording, &Meant::Unsaid, &Hints { board: Some(name) });
    assert!(told(&named("p").unwrap()).contains("accepted (1, 1)"));
    assert_eq!(
        named("go").unwrap().board.unwrap_err().key(),
        Some("review.not-a-board")
    );
    assert_eq!(
        named("board").unwrap_err().key(),
        Some("review.no-variable")
    );
}

#[test]
fn our_own_solutions_are_right_on_the_smallest_boards_too() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let solutions = [
        (
            "count_solutions",
            include_str!("../../../../exercises/count/solution.py"),
        ),
        (
            "count_solutions",
            include_str!("../../../../exercises/two_flags/solution.py"),
        ),
        (
            "count_solutions",
            include_str!("../../../../exercises/three_masks/solution.py"),
        ),
        (
            "solve",
            include_str!("../../../../exercises/place/solution.py"),
        ),
    ];
    for (function, source) in solutions {
        for n in 1..=4 {
            let mut request = Request::new(&PYTHON, "queens.py", source);
            request.call = Some(format!("{function}({n})"));
            let recording = queens_recorder::record(&mut Local::default(), &request).unwrap();
            let review = review(&recording, &Meant::Unsaid, &Hints::default()).unwrap();
            assert_eq!(told(&review), "", "{n}: {source}");
            assert!(
                review.board.map_or(n == 1, |board| board.n == n),
                "{n}: {source}"
            );
        }
    }
}
