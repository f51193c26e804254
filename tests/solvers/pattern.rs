//! The skeleton, and the three problems built on it.

use queens::pattern::{Grid, permutations, search, subsets, sudoku};
use queens::plain;

#[test]
fn with_the_queens_check_it_is_the_plain_solver() {
    for n in 0..=7 {
        let found = search(n, n, |chosen| plain::is_safe(chosen, chosen.len() - 1));
        assert_eq!(found, plain::solve(n));
    }
}

#[test]
fn there_are_n_factorial_permutations_and_all_differ() {
    for n in 0..=6 {
        let all = permutations(n);
        assert_eq!(all.len(), (1..=n).product::<usize>());
        assert!(all.is_sorted_by(|a, b| a < b));
        assert!(all.iter().all(|one| (0..n).all(|item| one.contains(&item))));
    }
}

#[test]
fn subsets_are_those_that_weighing_every_subset_finds() {
    let mut random = fastrand::Rng::with_seed(2);
    for n in 0..=8 {
        let weights: Vec<u32> = (0..n).map(|_| random.u32(..20)).collect();
        let limit = random.u32(..50);
        let bits = |code: usize| (0..n).rev().map(|bit| code >> bit & 1).collect();
        let mut expected: Vec<Vec<usize>> = (0..1 << n).map(bits).collect();
        expected.retain(|taken| (0..n).map(|i| taken[i] as u32 * weights[i]).sum::<u32>() <= limit);
        assert_eq!(subsets(&weights, limit), expected);
    }
    assert_eq!(subsets(&[u32::MAX; 2], u32::MAX).len(), 3);
}

fn is_finished(grid: &Grid) -> bool {
    let has_all =
        |cell: &dyn Fn(usize) -> u8| (1..=9).all(|digit| (0..9).any(|i| cell(i) == digit));
    (0..9).all(|k| {
        has_all(&|i| grid[k][i])
            && has_all(&|i| grid[i][k])
            && has_all(&|i| grid[k / 3 * 3 + i % 3][k % 3 * 3 + i / 3])
    })
}

#[test]
fn a_sudoku_is_finished_around_its_given_digits() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..10 {
        let digit = |row: usize, col: usize| ((row * 3 + row / 3 + col + 4) % 9 + 1) as u8;
        let given: Grid = std::array::from_fn(|row| {
            std::array::from_fn(|col| if random.bool() { digit(row, col) } else { 0 })
        });
        let finished = sudoku(given).unwrap();
        assert!(is_finished(&finished));
        let mut cells = given.as_flattened().iter().zip(finished.as_flattened());
        assert!(cells.all(|(&before, &after)| before == 0 || before == after));
    }
}

#[test]
fn an_impossible_sudoku_has_no_answer() {
    let mut grid = [[0; 9]; 9];
    grid[0] = [0, 2, 3, 4, 5, 6, 7, 8, 9];
    assert!(sudoku(grid).is_some());
    for (row, col, digit) in [(5, 0, 1), (8, 8, 10), (8, 8, 9), (1, 0, 2)] {
        let mut spoilt = grid;
        spoilt[row][col] = digit;
        assert_eq!(sudoku(spoilt), None, "{digit} at ({row}, {col})");
    }
}

/// In reading order, either of these would take years.
#[test]
fn a_sudoku_that_fails_only_in_its_last_cells_has_no_answer() {
    let mut no_digit = [[0; 9]; 9];
    no_digit[8] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    no_digit[7][8] = 9;
    assert_eq!(sudoku(no_digit), None);

    let mut one_digit_for_two = [[0; 9]; 9];
    one_digit_for_two[8] = [1, 2, 3, 4, 5, 6, 7, 0, 0];
    one_digit_for_two[7][8] = 9;
    assert_eq!(sudoku(one_digit_for_two), None);
}
