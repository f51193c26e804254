//! Flags, the iterator, bitmasks and the mirror trick, against the plain solver
//! and the published counts.

use crate::reference::{FIRST, SOLUTIONS};
use queens::bitmask::{self, MAX_N, Masks};
use queens::board::{Line, attack};
use queens::flags::{self, Flags};
use queens::iterator::{self, Solutions};
use queens::trace::{self, Event};
use queens::{plain, symmetry};
use std::ops::RangeInclusive;

fn check_counts(sizes: RangeInclusive<usize>) {
    for n in sizes {
        assert_eq!(flags::count(n), SOLUTIONS[n], "flags, n = {n}");
        assert_eq!(iterator::count(n), SOLUTIONS[n], "iterator, n = {n}");
        assert_eq!(bitmask::count(n), SOLUTIONS[n], "bitmask, n = {n}");
        assert_eq!(symmetry::count(n), SOLUTIONS[n], "symmetry, n = {n}");
    }
}

/// Queens at peace in the top rows: `rows` of them, or fewer at a dead end.
fn random_start(random: &mut fastrand::Rng, n: usize, rows: usize) -> Vec<usize> {
    let mut queens = Vec::new();
    for row in 0..rows {
        let is_safe = |&col: &usize| plain::is_safe(&[&queens[..], &[col]].concat(), row);
        let safe: Vec<usize> = (0..n).filter(is_safe).collect();
        match random.choice(safe) {
            Some(col) => queens.push(col),
            None => break,
        }
    }
    queens
}

#[test]
fn counts_are_the_published_ones() {
    check_counts(0..=10);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn larger_counts_are_the_published_ones() {
    check_counts(11..=13);
}

#[test]
fn any_start_is_finished_as_the_plain_solver_finishes_it() {
    let mut random = fastrand::Rng::with_seed(1971);
    for _ in 0..300 {
        let n = random.usize(1..=9);
        let rows = random.usize(1..=n);
        let queens = random_start(&mut random, n, rows);
        let mut columns = queens.clone();
        columns.resize(n, 0);
        let expected = plain::count_from(&mut columns, queens.len());

        let mut flags = Flags::of(n, &queens);
        assert_eq!(
            flags::count_from(&mut flags, queens.len()),
            expected,
            "{queens:?} of {n}"
        );
        assert_eq!(flags, Flags::of(n, &queens), "the flags were not restored");
        assert_eq!(
            bitmask::count_from(Masks::of(n, &queens)),
            expected,
            "{queens:?} of {n}"
        );
    }
}

#[test]
fn each_flag_and_each_bit_stands_for_its_own_line() {
    let mut random = fastrand::Rng::with_seed(1972);
    for n in 1..=MAX_N {
        let rows = random.usize(..n);
        let queens = random_start(&mut random, n, rows);
        let (flags, masks) = (Flags::of(n, &queens), Masks::of(n, &queens));
        let row = queens.len();
        for col in 0..n {
            let expected = [Line::Column, Line::Falling, Line::Rising].map(|line| {
                (0..row).any(|above| attack((above, queens[above]), (row, col)) == Some(line))
            });
            let (falling, rising) = flags.diagonals(row, col);
            let set = [
                flags.columns[col],
                flags.falling[falling],
                flags.rising[rising],
            ];
            let bit = |mask: u64| mask & (1 << col) != 0;
            let bits = [masks.columns, masks.falling, masks.rising].map(bit);
            assert_eq!(
                (set, bits),
                (expected, expected),
                "{queens:?} of {n}, column {col}"
            );
            let free = expected == [false; 3];
            assert_eq!((flags.is_free(row, col), bit(masks.free())), (free, free));
        }
    }
}

#[test]
fn flags_and_masks_give_the_verdicts_of_the_trace() {
    for n in 0..=7 {
        trace::for_each(n, |event, columns| {
            let (row, free) = match event {
                Event::Conflict { row, .. } => (row, false),
                Event::Call { row } if row > 0 => (row - 1, true),
                _ => return,
            };
            let (above, col) = (&columns[..row], columns[row]);
            assert_eq!(Flags::of(n, above).is_free(row, col), free);
            assert_eq!(Masks::of(n, above).free() & (1 << col) != 0, free);
        });
    }
}

#[test]
fn the_iterator_gives_the_plain_solutions_in_order_and_then_stays_ended() {
    for n in 0..=9 {
        let mut solutions = Solutions::new(n);
        assert_eq!(solutions.by_ref().collect::<Vec<_>>(), plain::solve(n));
        assert_eq!((solutions.next(), solutions.next()), (None, None));
        assert!(solutions.stack().is_empty());
    }
}

#[test]
fn the_iterator_searches_no_further_than_it_is_asked() {
    for first in FIRST {
        let n = first.len();
        let mut expected: Vec<usize> = first.iter().map(|col| col - 1).collect();
        let mut solutions = Solutions::new(n);
        assert_eq!(solutions.next().as_ref(), Some(&expected));
        expected[n - 1] += 1;
        assert_eq!(solutions.stack(), expected);
    }
}

#[test]
#[should_panic(expected = "a mask holds at most 63 columns, not 64")]
fn a_board_wider_than_a_mask_is_refused() {
    bitmask::count(MAX_N + 1);
}

#[test]
#[should_panic(expected = "a mask holds at most 63 columns, not 64")]
fn the_mirror_trick_refuses_it_too() {
    symmetry::count(MAX_N + 1);
}

#[test]
#[should_panic(expected = "(1, 1) is not a free square")]
fn masks_refuse_a_queen_under_attack() {
    Masks::of(4, &[0, 1]);
}

#[test]
#[should_panic(expected = "(0, 4) is off the 4×4 board")]
fn flags_refuse_a_queen_off_the_board() {
    Flags::of(4, &[4]);
}
