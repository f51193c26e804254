//! The board and the first wrong step, found in solvers of many shapes, and in nothing else.

use crate::{programs, record};
use queens_code::language::{CPP, PYTHON};
use queens_engine::Local;
use queens_finder::{Change, Hints, Meant, Review, review};
use queens_recorder::{Recording, Request};
use queens_words::Lang;
use std::collections::BTreeSet;

const RIGHT: &str = include_str!("right.txt");
const WRONG: &str = include_str!("wrong.txt");
const LOOPS: &str = include_str!("loops.txt");
const OTHERS: &str = include_str!("others.txt");

fn reviewed(recording: &Recording, size: Option<usize>) -> Review {
    let meant = size.map_or(Meant::Unsaid, Meant::Queens);
    review(recording, &meant, &Hints::default()).unwrap()
}

fn told(review: &Review) -> String {
    let say = |message| Lang::En.words().say(message);
    let fault = review.fault.as_ref();
    fault.map_or_else(String::new, |it| {
        format!("{} {}", it.kind.id(), say(&it.message))
    })
}

/// `check` is given what is expected of a program, and its run, and says what is amiss.
fn each(file: &str, check: impl Fn(&str, &Recording) -> Option<String>) {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let amiss = |(name, expected, source): (String, String, String)| {
        Some(format!("{name}: {}", check(&expected, &record(&source))?))
    };
    let amiss: Vec<_> = programs(file).into_iter().filter_map(amiss).collect();
    assert!(amiss.is_empty(), "{amiss:#?}");
}

#[test]
fn a_right_solver_gets_its_board_and_no_blame() {
    each(RIGHT, |expected, recording| {
        let n = expected.split_once(' ').unwrap().0.parse().unwrap();
        [None, Some(n)].into_iter().find_map(|size| {
            let review = reviewed(recording, size);
            let board = review
                .board
                .as_ref()
                .map(|it| format!("{} {}", it.n, it.variable));
            let asked = if review.may_be_queens.is_some() {
                "?"
            } else {
                ""
            };
            let found = board.unwrap_or_default() + asked + &told(&review);
            (found != expected).then(|| format!("{size:?} {found}"))
        })
    });
}

#[test]
fn a_program_for_another_problem_is_never_blamed() {
    each(OTHERS, |expected, recording| {
        let review = reviewed(recording, None);
        let say = |message| Lang::En.words().say(message);
        let heard = match (&review.board, review.may_be_queens) {
            (Ok(_), Some(_)) => "a board, and a question".to_owned(),
            (Ok(_), None) => "a board".to_owned(),
            (Err(_), Some(_)) => "a question".to_owned(),
            (Err(why), None) => format!("nothing{}", say(why)),
        };
        let found = heard + &say(&review.remark) + &told(&review);
        (found != expected).then_some(found)
    });
}

#[test]
fn a_wrong_solver_is_stopped_at_its_first_wrong_step() {
    each(WRONG, |expected, recording| {
        let [n, when, kind, sentence] = expected.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{expected}");
        };
        let n = n.parse().unwrap();
        let is_found = |review: &Review| {
            let has_board = review.board.as_ref().is_ok_and(|board| board.n == n);
            has_board && told(review).starts_with(kind) && told(review).contains(sentence)
        };
        let (untold, once_told) = (reviewed(recording, None), reviewed(recording, Some(n)));
        let found = match (&untold.fault, untold.may_be_queens) {
            (Some(_), None) if is_found(&untold) => "untold",
            (None, Some(size)) if size == n => "asked",
            (None, None) => "told",
            _ => "wrongly",
        };
        (found != when || !is_found(&once_told)).then(|| format!("{found}, {}", told(&once_told)))
    });
}

#[test]
fn a_wrong_total_is_wrong_though_no_search_can_be_read() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let said = |source| told(&reviewed(&record(source), Some(6)));
    assert!(
        said("print('the 6 by 6 puzzle gives', 5)").starts_with("wrong-result The answer is 5,")
    );
    assert_eq!(said("print(4)"), "");
    let of_classes = told(&reviewed(&record("print(12)"), Some(8)));
    assert!(of_classes.contains("board is 92.") && of_classes.contains("rotations or reflections"));
}

#[test]
fn a_solver_of_loops_alone_gets_its_board_once_told() {
    each(LOOPS, |expected, recording| {
        let n = expected.split_once(' ').unwrap().0.parse().unwrap();
        let review = reviewed(recording, Some(n));
        let Ok(board) = &review.board else {
            return Some("no board".to_owned());
        };
        // The board of the step that is blamed has the queens that its sentence names.
        let mut queens = BTreeSet::new();
        let until = review.fault.as_ref().map_or(usize::MAX, |it| it.event);
        for (_, change) in board.changes.iter().filter(|it| it.0 <= until) {
            match *change {
                Change::Place(square) => assert!(queens.insert(square)),
                Change::Lift(square) => assert!(queens.remove(&square)),
                Change::Try(_) => {}
            }
        }
        let attacker = review.fault.as_ref().and_then(|it| it.attacker);
        assert!(attacker.is_none_or(|it| queens.contains(&it)));
        let found = format!("{} {} {}", board.n, board.variable, told(&review));
        (found.trim() != expected).then_some(found)
    });
}

#[test]
fn the_first_round_of_a_do_while_is_a_board_too() {
    if !queens_engine::can_test(&CPP) {
        return;
    }
    let source = "#include <algorithm>
#include <cstdio>
int main() {
    int count = 0, p[4] = {0, 1, 2, 3};
    do {
        bool is_good = true;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < i; j++)
                if (p[j] - p[i] == i - j) is_good = false;
        if (is_good) count++;
    } while (std::next_permutation(p, p + 4));
    std::printf(\"%d\\n\", count);
}
";
    let request = Request::new(&CPP, "a.cpp", source);
    let recording = queens_recorder::record(&mut Local::for_test(), &request).unwrap();
    assert_eq!(
        told(&reviewed(&recording, Some(4))),
        "attack-accepted Line 10 accepted (1, 1), which (0, 0) attacks."
    );
}

#[test]
fn the_boards_drawn_are_those_of_the_search() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let (mut queens, mut full, mut tries) = (BTreeSet::new(), Vec::new(), 0);
    for (_, change) in reviewed(&record(&programs(RIGHT)[0].2), None)
        .board
        .unwrap()
        .changes
    {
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
    let permutations = programs(OTHERS)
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
            include_str!("../../../../../exercises/count/solution.py"),
        ),
        (
            "count_solutions",
            include_str!("../../../../../exercises/two_flags/solution.py"),
        ),
        (
            "count_solutions",
            include_str!("../../../../../exercises/three_masks/solution.py"),
        ),
        (
            "solve",
            include_str!("../../../../../exercises/place/solution.py"),
        ),
    ];
    for (function, source) in solutions {
        for n in 1..=4 {
            let mut request = Request::new(&PYTHON, "queens.py", source);
            request.call = Some(format!("{function}({n})"));
            let recording = queens_recorder::record(&mut Local::for_test(), &request).unwrap();
            let review = reviewed(&recording, Some(n));
            assert_eq!(told(&review), "", "{n}: {source}");
            assert_eq!(review.board.map_or(1, |board| board.n), n, "{source}");
        }
    }
}
