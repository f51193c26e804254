//! The plain solver and its trace.

use crate::reference::{FIRST, LEVELS_OF_EIGHT, SOLUTIONS, TRIES_TO_FIRST};
use queens::board::{Line, attack};
use queens::plain;
use queens::trace::{self, Event};
use std::ops::ControlFlow::{Break, Continue};

/// Walks the queen's moves square by square, so it shares no arithmetic with the solver.
fn reaches(from: (usize, usize), to: (usize, usize)) -> Option<Line> {
    let moves = [
        (0, 1, Line::Row),
        (1, 0, Line::Column),
        (1, 1, Line::Falling),
        (1, -1, Line::Rising),
    ];
    let (to_row, to_col) = (to.0 as i32, to.1 as i32);
    moves.into_iter().find_map(|(down, right, line)| {
        (-16..=16)
            .any(|k| (from.0 as i32 + k * down, from.1 as i32 + k * right) == (to_row, to_col))
            .then_some(line)
    })
}

fn at_peace(columns: &[usize]) -> bool {
    (0..columns.len()).all(|a| (0..a).all(|b| reaches((a, columns[a]), (b, columns[b])).is_none()))
}

/// Tests all n^n arrays, in dictionary order.
fn brute_force(n: usize) -> Vec<Vec<usize>> {
    (0..n.pow(n as u32))
        .map(|code| {
            (0..n)
                .rev()
                .map(|digit| code / n.pow(digit as u32) % n)
                .collect::<Vec<_>>()
        })
        .filter(|columns| at_peace(columns))
        .collect()
}

#[test]
fn counts_are_the_published_ones() {
    for (n, &expected) in SOLUTIONS[..=10].iter().enumerate() {
        assert_eq!(plain::count(n), expected, "n = {n}");
        assert_eq!(plain::solve(n).len() as u64, expected, "n = {n}");
    }
}

#[test]
fn first_solutions_and_their_cost_are_the_published_ones() {
    for (first, expected_tries) in FIRST.iter().zip(TRIES_TO_FIRST) {
        let mut tries = 0;
        let found = trace::watch(first.len(), |event, columns| {
            tries += u64::from(matches!(event, Event::Try { .. }));
            match event {
                Event::Solution => Break(columns.iter().map(|col| col + 1).collect()),
                _ => Continue(()),
            }
        });
        assert_eq!((found, tries), (Break(first.to_vec()), expected_tries));
    }
}

#[test]
fn effort_is_as_measured_independently() {
    let table = [
        (1, (2, 1, 0, 2, Some(1))),
        (2, (3, 6, 4, 2, None)),
        (3, (6, 18, 17, 3, None)),
        (4, (17, 60, 84, 5, Some(26))),
        (5, (54, 220, 405, 6, Some(15))),
        (6, (153, 894, 2016, 7, Some(171))),
        (8, (2057, 15720, 46752, 9, Some(876))),
    ];
    for (n, expected) in table {
        let s = trace::stats(n);
        assert_eq!(
            (s.calls, s.tries, s.comparisons, s.depth, s.tries_to_first),
            expected
        );
    }
    assert_eq!(trace::stats(8).calls_by_row, LEVELS_OF_EIGHT);
}

#[test]
fn the_traced_search_is_the_plain_one() {
    for n in 0..=8 {
        let mut solutions = Vec::new();
        let mut verdict = None;
        trace::for_each(n, |event, columns| {
            if let Some(safe) = verdict.take() {
                assert_eq!(matches!(event, Event::Call { .. }), safe);
            }
            match event {
                Event::Try { row, .. } => verdict = Some(plain::is_safe(columns, row)),
                Event::Conflict {
                    row,
                    col,
                    with,
                    line,
                } => {
                    assert_eq!(reaches((with, columns[with]), (row, col)), Some(line));
                }
                Event::Solution => solutions.push(columns.to_vec()),
                _ => {}
            }
        });
        assert_eq!(solutions, plain::solve(n));
    }
}

#[test]
fn any_start_is_finished_as_brute_force_finishes_it() {
    let mut random = fastrand::Rng::with_seed(1848);
    for n in 0..=6 {
        let all = brute_force(n);
        assert_eq!(plain::solve(n), all);
        for _ in 0..300 {
            let mut columns: Vec<usize> = (0..n).map(|_| random.usize(..n)).collect();
            let row = random.usize(..=n);
            let start = columns[..row].to_vec();
            if at_peace(&start) {
                let expected: Vec<_> = all
                    .iter()
                    .filter(|s| s.starts_with(&start))
                    .cloned()
                    .collect();
                let mut found = Vec::new();
                plain::place(&mut columns, row, &mut found);
                assert_eq!(found, expected, "from {start:?}");
                assert_eq!(plain::count_from(&mut columns, row), expected.len() as u64);
            }
        }
    }
}

#[test]
fn the_check_agrees_with_walking_the_moves() {
    let mut random = fastrand::Rng::with_seed(1850);
    for _ in 0..3000 {
        let n = random.usize(1..=16);
        let columns: Vec<usize> = (0..n).map(|_| random.usize(..n)).collect();
        let row = random.usize(..n);
        let queen = (row, columns[row]);
        let safe = (0..row).all(|above| reaches((above, columns[above]), queen).is_none());
        assert_eq!(
            plain::is_safe(&columns, row),
            safe,
            "{columns:?}, row {row}"
        );
        let other = (random.usize(..n), random.usize(..n));
        assert_eq!(attack(queen, other), reaches(queen, other));
    }
}
