//! Completion, against the plain solver and the published instances.

use crate::reference::{CSES_SAMPLE, NAUCK, completes};
use queens::board::{Square, attack};
use queens::completion::{Error, MAX_SIZE, Order, Puzzle};
use queens::plain;
use std::ops::ControlFlow::{self, Break, Continue};

fn completions(puzzle: &Puzzle, order: Order) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let _: ControlFlow<()> = puzzle.search(order, &mut |puzzle| {
        found.extend(puzzle.solution());
        Continue(())
    });
    found.sort();
    found
}

#[test]
fn both_orders_find_what_filtering_every_solution_finds() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut solvable = 0;
    for n in 1..=8 {
        let all = plain::solve(n);
        for _ in 0..60 {
            let sizes = [random.usize(0..3), random.usize(0..=n * n / 3)];
            let [given, blocked] = sizes.map(|size| {
                let squares = (0..size).map(|_| (random.usize(..n), random.usize(..n)));
                squares.collect::<Vec<_>>()
            });
            let mut expected = all.clone();
            expected.retain(|columns| completes(columns, &given, &blocked));
            let case = format!("n = {n}, given {given:?}, blocked {blocked:?}");
            let Ok(puzzle) = Puzzle::new(n, &given, &blocked) else {
                assert!(expected.is_empty(), "{case}");
                continue;
            };
            for order in [Order::RowByRow, Order::FewestChoices] {
                assert_eq!(completions(&puzzle, order), expected, "{case}");
            }
            assert_eq!(puzzle.count(), expected.len() as u64, "{case}");
            match puzzle.first() {
                Some(columns) => assert!(expected.contains(&columns), "{case}"),
                None => assert!(expected.is_empty(), "{case}"),
            }
            solvable += usize::from(!expected.is_empty());
        }
    }
    assert!(solvable > 50, "only {solvable} puzzles had a solution");
}

#[test]
fn the_published_puzzles_have_their_completions() {
    let (given, expected) = NAUCK;
    let nauck = Puzzle::new(8, &given, &[]).unwrap();
    assert_eq!(completions(&nauck, Order::FewestChoices), expected);
    let (blocked, expected) = CSES_SAMPLE;
    assert_eq!(Puzzle::new(8, &[], &blocked).unwrap().count(), expected);
}

#[test]
fn row_by_row_on_an_empty_board_is_the_plain_search() {
    let calls = |n| Puzzle::new(n, &[], &[]).unwrap().calls(Order::RowByRow);
    let levels: u64 = crate::reference::LEVELS_OF_EIGHT.iter().sum();
    assert_eq!([calls(0), calls(8)], [1, levels]);
}

/// Trying each line from one end fails this by a factor of thousands.
#[test]
fn large_boards_with_few_givens_take_few_calls() {
    let mut random = fastrand::Rng::with_seed(64);
    for n in 20..=MAX_SIZE {
        let mut given: Vec<Square> = Vec::new();
        while given.len() < n % 5 {
            let square = (random.usize(..n), random.usize(..n));
            if given.iter().all(|&queen| attack(queen, square).is_none()) {
                given.push(square);
            }
        }
        let mut calls = 0;
        let puzzle = Puzzle::new(n, &given, &[]).unwrap();
        let end = puzzle.search(Order::FewestChoices, &mut |puzzle| {
            calls += 1;
            assert!(calls < 100_000, "n = {n}, given {given:?}");
            puzzle.solution().map_or(Continue(()), Break)
        });
        assert!(completes(&end.break_value().unwrap(), &given, &[]));
    }
}

#[test]
fn a_column_with_no_free_square_is_seen_at_once() {
    let last_column: Vec<_> = (0..64).map(|row| (row, 63)).collect();
    let puzzle = Puzzle::new(64, &[], &last_column).unwrap();
    assert_eq!(puzzle.calls(Order::FewestChoices), 1);
}

#[test]
fn a_bad_puzzle_says_what_is_wrong() {
    let error = |n, given: &[Square], blocked: &[Square]| Puzzle::new(n, given, blocked).err();
    assert_eq!(error(65, &[], &[]), Some(Error::TooLarge(65)));
    assert_eq!(error(4, &[(4, 0)], &[]), Some(Error::OffBoard((4, 0))));
    assert_eq!(error(4, &[], &[(0, 99)]), Some(Error::OffBoard((0, 99))));
    assert_eq!(error(4, &[(1, 1)], &[(1, 1)]), Some(Error::Blocked((1, 1))));
    for other in [(1, 3), (3, 1), (0, 0), (2, 0)] {
        let clash = Error::Clash((1, 1), other);
        assert_eq!(error(4, &[(1, 1), other], &[]), Some(clash));
    }
    assert_eq!(error(4, &[(1, 1), (1, 1)], &[(0, 0), (0, 0)]), None);
}
