//! Published values to test against.

use queens::board::Square;
use queens::plain;
pub use queens::published::SOLUTIONS;

/// The first solution in dictionary order, from n = 4, with columns from 1:
/// <https://oeis.org/A141843>.
pub const FIRST: [&[usize]; 10] = [
    &[2, 4, 1, 3],
    &[1, 3, 5, 2, 4],
    &[2, 4, 6, 1, 3, 5],
    &[1, 3, 5, 7, 2, 4, 6],
    &[1, 5, 8, 6, 3, 7, 2, 4],
    &[1, 3, 6, 8, 2, 4, 9, 7, 5],
    &[1, 3, 6, 8, 10, 5, 9, 2, 4, 7],
    &[1, 3, 5, 7, 9, 11, 2, 4, 6, 8, 10],
    &[1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4],
    &[1, 3, 5, 2, 9, 12, 10, 13, 4, 6, 8, 11, 7],
];

/// Squares tested up to the first solution, from n = 4: <https://oeis.org/A140450>.
pub const TRIES_TO_FIRST: [u64; 10] = [26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365];

/// Nodes on each level of the 8 × 8 search tree: <https://oeis.org/A319284>.
pub const LEVELS_OF_EIGHT: [u64; 9] = [1, 8, 42, 140, 344, 568, 550, 312, 92];

/// Solutions up to symmetry, from n = 1: <https://oeis.org/A002562>.
pub const CLASSES: [u64; 13] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233];

/// Solutions that a half turn leaves unchanged, from n = 1: <https://oeis.org/A032522>.
pub const HALF_TURN: [u64; 13] = [1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136];

/// Solutions that a quarter turn leaves unchanged, from n = 1: <https://oeis.org/A033148>.
pub const QUARTER_TURN: [u64; 13] = [1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8];

/// Nauck's two given queens, b4 and d5, and their completions: CSPLib problem 079.
pub const NAUCK: ([(usize, usize); 2], [[usize; 8]; 2]) = (
    [(4, 1), (3, 3)],
    [[4, 0, 7, 3, 1, 6, 2, 5], [4, 6, 0, 3, 1, 7, 5, 2]],
);

/// The blocked squares of the sample of CSES problem 1624, and its answer.
pub const CSES_SAMPLE: ([(usize, usize); 4], u64) = ([(2, 2), (5, 5), (5, 6), (6, 3)], 65);

pub fn completes(columns: &[usize], given: &[Square], blocked: &[Square]) -> bool {
    (0..columns.len()).all(|row| columns[row] < columns.len() && plain::is_safe(columns, row))
        && given.iter().all(|&(row, col)| columns[row] == col)
        && blocked.iter().all(|&(row, col)| columns[row] != col)
}
