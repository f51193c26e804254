//! How a wrong program decides that a square is attacked: by a check, or by
//! marks that earlier queens left.

use super::check::{Blame, Check, Panic};
use crate::board::{Line, Square, attack};

#[derive(Clone, Copy, Debug)]
pub(super) enum Guard {
    Check(Check),
    Flags(Flags),
    /// Attacked squares are painted on a grid, and the undo wipes the same squares.
    Paint(Painted),
    /// Bitmasks. Those of these diagonals are shifted before the queen is added.
    Masks(&'static [Line]),
    /// Each queen's column is pushed on a list, and never popped.
    NeverPops(Row),
    /// A grid whose rows are one list, so that each queen stands in every row.
    OneRowForAll,
}

/// How a search that keeps a list knows which row it is in.
#[derive(Clone, Copy, Debug)]
pub(super) enum Row {
    Parameter,
    Length,
}

/// One flag for each column and each diagonal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flags {
    /// `&&` stops at the first flag that is set, and so may hide a bad index.
    pub order: [Line; 3],
    pub never_cleared: &'static [Line],
    /// The diagonal whose index is one too high.
    pub too_high: Option<Line>,
}

/// Which of the squares that a queen attacks are painted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Painted {
    Below,
    AboveAndBelow,
    Everywhere,
}

impl Flags {
    fn index(&self, n: usize, line: Line, (row, col): Square) -> usize {
        let right = match line {
            Line::Falling => row + n - 1 - col,
            Line::Rising => row + col,
            _ => col,
        };
        right + usize::from(self.too_high == Some(line))
    }
}

/// The marks of one run. Each remembers the row that left it, to be blamed.
pub(super) struct Marks {
    guard: Guard,
    n: usize,
    flags: [Vec<Option<usize>>; 3],
    paint: Vec<Option<(usize, Line)>>,
    pushed: Vec<usize>,
}

impl Marks {
    pub fn new(guard: Guard, n: usize) -> Marks {
        Marks {
            guard,
            n,
            flags: std::array::from_fn(|_| vec![None; (2 * n).saturating_sub(1)]),
            paint: vec![None; n * n],
            pushed: Vec::new(),
        }
    }

    pub fn blame(&self, columns: &[usize], row: usize) -> Blame {
        let col = columns[row];
        match self.guard {
            Guard::Check(check) => check.blame(columns, row),
            Guard::Paint(_) => Ok(self.paint[row * self.n + col]),
            Guard::Masks(late) => Ok((0..row).find_map(|above| {
                let line = shifted_onto(late, (above, columns[above]), (row, col))?;
                Some((above, line))
            })),
            Guard::OneRowForAll => Ok((0..row).find_map(|above| {
                let line = (0..row).find_map(|seen| attack((seen, columns[above]), (row, col)))?;
                Some((above, line))
            })),
            Guard::NeverPops(by) => {
                let scanned = match by {
                    Row::Parameter => &self.pushed[..row],
                    Row::Length => &self.pushed,
                };
                let mut queens = scanned.iter().copied().enumerate();
                Ok(queens.find_map(|queen| match attack(queen, (row, col))? {
                    Line::Row if queen.1 != col => None,
                    line => Some((queen.0, line)),
                }))
            }
            Guard::Flags(flags) => {
                for (line, set) in flags.order.into_iter().zip(&self.flags) {
                    let index = flags.index(self.n, line, (row, col));
                    if let Some(owner) = *set.get(index).ok_or(Panic)? {
                        return Ok(Some((owner, line)));
                    }
                }
                Ok(None)
            }
        }
    }

    /// The row for which the call after a safe queen in `row` is made.
    pub fn next_row(&self, row: usize) -> usize {
        match self.guard {
            Guard::NeverPops(Row::Length) => self.pushed.len(),
            _ => row + 1,
        }
    }

    /// What the program takes for its board.
    pub fn board<'a>(&'a self, columns: &'a [usize]) -> &'a [usize] {
        match self.guard {
            Guard::NeverPops(_) => &self.pushed,
            _ => columns,
        }
    }

    /// Marks the lines of a queen who was found safe, or undoes that.
    pub fn set(&mut self, queen: Square, on: bool) {
        let n = self.n;
        match self.guard {
            Guard::Check(_) | Guard::Masks(_) | Guard::OneRowForAll => {}
            Guard::NeverPops(_) => self.pushed.extend(on.then_some(queen.1)),
            Guard::Flags(flags) => {
                for (line, set) in flags.order.into_iter().zip(&mut self.flags) {
                    let index = flags.index(n, line, queen);
                    if on || !flags.never_cleared.contains(&line) {
                        set[index] = on.then_some(queen.0);
                    }
                }
            }
            Guard::Paint(painted) => {
                let top = if matches!(painted, Painted::Below) {
                    queen.0 + 1
                } else {
                    0
                };
                for at in top * n..n * n {
                    match attack(queen, (at / n, at % n)) {
                        Some(Line::Row) if !matches!(painted, Painted::Everywhere) => {}
                        Some(line) => self.paint[at] = on.then_some((queen.0, line)),
                        None => {}
                    }
                }
            }
        }
    }
}

/// The mask in which the bit of `queen` has reached `square`. A bit that is
/// added after the shift has moved one place too few, in every later row.
fn shifted_onto(late: &[Line], queen: Square, square: Square) -> Option<Line> {
    let moved = |line| square.0 - queen.0 - usize::from(late.contains(&line));
    if queen.1 == square.1 {
        Some(Line::Column)
    } else if queen.1 + moved(Line::Falling) == square.1 {
        Some(Line::Falling)
    } else {
        (square.1 + moved(Line::Rising) == queen.1).then_some(Line::Rising)
    }
}
