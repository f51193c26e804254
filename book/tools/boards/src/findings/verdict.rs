//! Whether one board is a solution, in time and memory linear in its queens.

use crate::reader::Board;
use queens_solvers::board::{Line, Square};
use std::collections::HashMap;

/// A million queens on one diagonal make half a million million pairs.
pub const MOST_ATTACKS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attack {
    pub a: Square,
    pub b: Square,
    pub line: Line,
}

#[derive(Debug)]
pub struct BoardVerdict {
    pub is_solution: bool,
    /// In order, and no more than [`MOST_ATTACKS`].
    pub attacks: Vec<Attack>,
    /// The pairs of queens that share a line, listed or not.
    pub attack_count: u64,
    pub off_board: Vec<Square>,
}

impl BoardVerdict {
    pub fn of(board: &Board) -> BoardVerdict {
        let Board { n, queens, .. } = board;
        let is_off = |&(row, col): &Square| row >= *n || col >= *n;
        let off_board: Vec<Square> = queens.iter().copied().filter(is_off).collect();
        let on_board = || queens.iter().copied().filter(|queen| !is_off(queen));
        let (mut attacks, mut attack_count) = (Vec::new(), 0);
        for line in [Line::Row, Line::Column, Line::Falling, Line::Rising] {
            let which = |(row, col): Square| match line {
                Line::Row => row,
                Line::Column => col,
                Line::Falling => row + n - col,
                Line::Rising => row + col,
            };
            let mut standing = Standing::new(2 * n, queens.len());
            let full = attacks.len() + MOST_ATTACKS;
            // Only queens on lines that turn out to be shared are ever gathered.
            let mut shared: HashMap<usize, Vec<Square>> = HashMap::new();
            for queen in on_board() {
                let earlier = standing.add(which(queen));
                attack_count += u64::from(earlier);
                if earlier == 1 && shared.len() < MOST_ATTACKS {
                    shared.insert(which(queen), Vec::new());
                }
            }
            for b in on_board().take(if shared.is_empty() { 0 } else { usize::MAX }) {
                let Some(earlier) = shared.get_mut(&which(b)) else {
                    continue;
                };
                attacks.extend(earlier.iter().map(|&a| Attack { a, b, line }));
                earlier.push(b);
                if attacks.len() >= full {
                    break;
                }
            }
        }
        // Topmost first, as a program that fills the rows in order would meet them.
        attacks.sort_unstable_by_key(|attack| (attack.b, attack.a));
        attacks.truncate(MOST_ATTACKS);
        attacks.sort_unstable();
        let is_solution = queens.len() == *n && off_board.is_empty() && attack_count == 0;
        BoardVerdict {
            is_solution,
            attacks,
            attack_count,
            off_board,
        }
    }
}

/// How many queens stand on each line of one direction.
enum Standing {
    Dense(Vec<u32>),
    /// A few queens on a huge board must not cost a counter for every line.
    Sparse(HashMap<usize, u32>),
}

impl Standing {
    fn new(lines: usize, queens: usize) -> Standing {
        match lines <= 16 * queens {
            true => Standing::Dense(vec![0; lines]),
            false => Standing::Sparse(HashMap::new()),
        }
    }

    /// Adds a queen, and says how many were there before her.
    fn add(&mut self, line: usize) -> u32 {
        let count = match self {
            Standing::Dense(counts) => &mut counts[line],
            Standing::Sparse(counts) => counts.entry(line).or_default(),
        };
        *count += 1;
        *count - 1
    }
}
