//! Why an answer is wrong, in words and on a board.

use queens_solvers::board::{Line, Square, attack};
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg, shorten};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub text: Message,
    /// The board's size, or 0 if there is nothing to draw.
    pub n: usize,
    pub queens: Vec<Square>,
    pub marked: Vec<Square>,
    pub blocked: Vec<Square>,
    pub attack: Option<(Square, Square, Line)>,
    /// Whether the board is a solution that was not found.
    pub missed: bool,
}

impl Evidence {
    pub fn text(text: Message) -> Evidence {
        Evidence {
            text,
            ..Evidence::default()
        }
    }

    pub fn squares(text: Message, n: usize, queens: &[Square]) -> Evidence {
        Evidence {
            n,
            queens: queens.to_vec(),
            ..Evidence::text(text)
        }
    }

    /// `columns` holds the queens of the first rows.
    pub fn board(text: Message, n: usize, columns: &[usize]) -> Evidence {
        let queens: Vec<Square> = columns.iter().copied().enumerate().collect();
        Evidence::squares(text, n, &queens)
    }

    pub fn missed(text: Message, solution: &[usize]) -> Evidence {
        Evidence {
            missed: true,
            ..Evidence::board(text, solution.len(), solution)
        }
    }

    /// Marks the first two queens that attack each other, if any do, and says so.
    pub fn with_attack(mut self) -> Evidence {
        self.attack = self.queens.iter().enumerate().find_map(|(later, &b)| {
            let mut earlier = self.queens[..later].iter();
            earlier.find_map(|&a| Some((a, b, attack(a, b)?)))
        });
        let Some((a, b, line)) = self.attack else {
            return self;
        };
        self.marked = vec![a, b];
        self.and(attack_in_words(a, b, line))
    }

    pub fn and(self, sentence: Message) -> Evidence {
        Evidence {
            text: Message::lines([self.text, sentence]),
            ..self
        }
    }

    /// Why `columns` is no solution of the `n` × `n` board. `None` if it is one.
    pub fn against(text: Message, n: usize, columns: &[usize]) -> Option<Evidence> {
        let evidence = Evidence::board(text, n, &columns[..columns.len().min(n)]);
        if columns.len() != n {
            Some(evidence.and(msg!("learn.board.length", queens = columns.len(), n = n)))
        } else if let Some(row) = columns.iter().position(|&col| col >= n) {
            let col = columns[row].cast_signed();
            Some(evidence.and(msg!("learn.board.off", row = row, col = col)))
        } else {
            Some(evidence.with_attack()).filter(|evidence| evidence.attack.is_some())
        }
    }

    /// All that can be drawn when nothing is known but a wrong count.
    pub fn first_solution(n: usize) -> Evidence {
        match Solutions::new(n).next() {
            Some(solution) => Evidence::board(msg!("learn.count.first", n = n), n, &solution),
            None => Evidence::board(msg!("learn.count.none", n = n), n, &[]),
        }
    }

    /// A board that is no solution, or one that is there twice, or a solution that is missing.
    pub fn in_boards(n: usize, boards: &[Vec<usize>]) -> Option<Evidence> {
        let shown = |board: &[usize]| {
            let columns: Vec<isize> = board.iter().copied().map(usize::cast_signed).collect();
            shorten(&format!("{columns:?}"))
        };
        let solutions: BTreeSet<Vec<usize>> = Solutions::new(n).collect();
        let mut seen = BTreeSet::new();
        for board in boards {
            if !solutions.contains(board) {
                let text = msg!("learn.board.wrong", board = shown(board));
                return Evidence::against(text, n, board);
            } else if !seen.insert(board) {
                let text = msg!("learn.board.twice", board = shown(board));
                return Some(Evidence::board(text, n, board));
            }
        }
        let missed = solutions.iter().find(|board| !seen.contains(board))?;
        let text = msg!("learn.board.missed", board = shown(missed));
        Some(Evidence::missed(text, missed))
    }
}

/// A square as the book writes it: `(2, 1)`.
pub fn square((row, col): Square) -> String {
    format!("({}, {})", row.cast_signed(), col.cast_signed())
}

/// The sentence that says along what two queens attack each other.
pub fn attack_in_words(a: Square, b: Square, line: Line) -> Message {
    let (row, col) = a;
    let line = match line {
        Line::Row => msg!("attack.row", row = row),
        Line::Column => msg!("attack.column", col = col),
        Line::Falling => msg!("attack.falling", value = row as i128 - col as i128),
        Line::Rising => msg!("attack.rising", value = row + col),
    };
    msg!("attack.sentence", a = square(a), b = square(b), line = line)
}
