//! Turning, mirroring, and the classes that they make.

use crate::reference::{CLASSES, HALF_TURN, QUARTER_TURN};
use queens::iterator::Solutions;
use queens::plain;
use queens::symmetry::{class, classes, count_classes, images, mirror, turn};
use std::ops::RangeInclusive;

fn check_counts(sizes: RangeInclusive<usize>) {
    for n in sizes {
        let (mut half, mut quarter) = (0, 0);
        for board in Solutions::new(n) {
            half += u64::from(turn(&turn(&board)) == board);
            quarter += u64::from(turn(&board) == board);
        }
        assert_eq!(
            (count_classes(n), half, quarter),
            (CLASSES[n - 1], HALF_TURN[n - 1], QUARTER_TURN[n - 1]),
            "n = {n}"
        );
    }
}

#[test]
fn symmetric_counts_are_the_published_ones() {
    check_counts(1..=10);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn larger_symmetric_counts_are_the_published_ones() {
    check_counts(11..=13);
}

#[test]
fn the_classes_hold_every_solution_once() {
    for n in 0..=8 {
        let mut boards: Vec<_> = classes(n).flatten().collect();
        boards.sort();
        assert_eq!(boards, plain::solve(n));
    }
}

#[test]
fn ninety_two_is_eleven_eights_and_a_four() {
    let mut sizes: Vec<usize> = classes(8).map(|class| class.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [&[4][..], &[8; 11]].concat());
}

#[test]
fn boards_move_as_a_square_of_card_does() {
    let mut random = fastrand::Rng::with_seed(1874);
    for n in 0..=30 {
        let mut board: Vec<usize> = (0..n).collect();
        random.shuffle(&mut board);
        let turned = turn(&board);
        for (row, &col) in board.iter().enumerate() {
            // Clockwise, the top row becomes the rightmost column.
            assert_eq!(turned[col], n - 1 - row);
        }
        assert_eq!(turn(&turn(&turn(&turned))), board);
        assert_eq!(mirror(&mirror(&board)), board);
        assert_eq!(turn(&mirror(&turned)), mirror(&board));
        for image in images(&board) {
            assert_eq!(class(&image), class(&board));
        }
    }
}

#[test]
#[should_panic(expected = "a column has no queen")]
fn a_board_with_two_queens_in_a_column_cannot_be_turned() {
    turn(&[1, 1]);
}

#[test]
#[should_panic(expected = "a queen is off the board")]
fn a_queen_off_the_board_has_no_mirror_image() {
    mirror(&[0, 2]);
}
