//! The backtracking that is left: it fills one quadrant.

use super::cross::{Cross, Lines, Middle};

/// More lines than any quadrant has. They count outwards here, and 0 is the middle line.
const LINES: usize = 16;

/// Where some queens stand. Each column has four bits, for its queen's row plus one.
pub type Squares = u64;

/// Some queens of a quadrant, and the lines that they hold.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    squares: Squares,
    rows: u32,
    sums: u32,
    differences: u32,
    /// Changes its sign when rows and columns change places. Each queen off the
    /// diagonal adds or takes away a different power of two, so it is not 0.
    lean: i32,
}

impl Placement {
    pub fn start(cross: Cross) -> Placement {
        match cross.middle {
            Middle::Centre => Placement::default().with_queen(0, 0),
            _ => Placement::default(),
        }
    }

    fn attacked_rows(self, col: usize) -> u32 {
        self.rows | self.sums >> col | self.differences >> (LINES - col)
    }

    pub fn with_queen(self, row: usize, col: usize) -> Placement {
        Placement {
            squares: self.squares | (row as Squares + 1) << (4 * col),
            rows: self.rows | 1 << row,
            sums: self.sums | 1 << (row + col),
            differences: self.differences | 1 << (LINES + row - col),
            lean: self.lean + ((row as i32 - col as i32).signum() << (row + col)),
        }
    }
}

/// The bitmask search, column by column, on one quadrant.
pub struct Search {
    /// The rows that may be used.
    pub all_rows: u32,
    pub least_lean: i32,
    /// The rows and the squares of each placement.
    pub found: Vec<(Lines, Squares)>,
}

impl Search {
    pub fn new(cross: Cross) -> Search {
        Search {
            all_rows: cross.complement(0) << 1,
            least_lean: i32::MIN,
            found: Vec::new(),
        }
    }

    pub fn fill(&mut self, placement: Placement, columns: u32) {
        if columns == 0 {
            return self.record(placement);
        }
        let col = columns.trailing_zeros() as usize;
        let rest = columns & (columns - 1);
        for row in members(self.all_rows & !placement.attacked_rows(col)) {
            let next = placement.with_queen(row, col);
            // Most calls would be for the last column, and cost more than what they do.
            match rest {
                0 => self.record(next),
                _ => self.fill(next, rest),
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, placement: Placement) {
        if placement.lean >= self.least_lean {
            self.found.push((placement.rows >> 1, placement.squares));
        }
    }
}

/// The positions of the bits that are set.
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
