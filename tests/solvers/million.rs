//! The formula and the local search.

use queens::board::attack;
use queens::million::{formula, repair, repair_watched};

/// No column or diagonal holds two queens: by sorting, which neither method does.
fn is_solution(n: usize, columns: &[usize]) -> bool {
    let all_differ = |line: fn(usize, usize) -> usize| {
        let mut lines: Vec<_> = (0..n).map(|row| line(row, columns[row])).collect();
        lines.sort_unstable();
        lines.is_sorted_by(|a, b| a < b)
    };
    columns.len() == n
        && columns.iter().all(|&col| col < n)
        && all_differ(|_, col| col)
        && all_differ(|row, col| row + col)
        && all_differ(usize::wrapping_sub)
}

#[test]
fn the_test_of_a_solution_can_fail() {
    for wrong in [[0, 0], [0, 1], [1, 0], [0, 2]] {
        assert!(!is_solution(2, &wrong));
    }
}

#[test]
fn only_two_and_three_have_no_solution() {
    for n in 0..=120 {
        for found in [formula(n), repair(n, n as u64)] {
            match found {
                Some(columns) => assert!(is_solution(n, &columns), "{columns:?}"),
                None => assert!(n == 2 || n == 3, "n = {n}"),
            }
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn both_reach_a_million() {
    for n in 1_000_000..1_000_006 {
        assert!(is_solution(n, &formula(n).unwrap()), "n = {n}");
    }
    assert!(is_solution(1_000_000, &repair(1_000_000, 1).unwrap()));
}

#[test]
fn the_seed_decides_the_board() {
    assert_eq!(repair(50, 1), repair(50, 1));
    assert_ne!(repair(50, 1), repair(50, 2));
}

#[test]
fn conflicts_are_the_attacking_pairs_and_fall_until_a_fresh_start() {
    for n in 4..=12 {
        let mut last = 0;
        repair_watched(n, 3, |draft| {
            let queen = |row| (row, draft.columns()[row]);
            let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
            let attacks = pairs.filter_map(|(a, b)| attack(queen(a), queen(b)));
            assert_eq!(draft.conflicts(), attacks.count() as u64);
            assert!(draft.tries() == 0 || draft.conflicts() < last);
            last = draft.conflicts();
        });
        assert_eq!(last, 0);
    }
}

#[test]
fn the_tries_for_each_queen_do_not_grow_with_the_board() {
    for n in [5_000, 50_000] {
        let (mut starts, mut tries) = (0, 0);
        repair_watched(n, 1, |draft| {
            starts += u32::from(draft.tries() == 0);
            tries = draft.tries();
        });
        assert_eq!(starts, 1);
        assert!(tries < 15 * n as u64, "{tries} tries for n = {n}");
    }
}
