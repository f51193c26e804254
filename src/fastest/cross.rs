//! The cross that cuts the board into quadrants, and what it says about symmetry.
//!
//! Each arm of the cross cuts through `n / 2` lines: the west and east arms
//! through columns, the north and south arms through rows. The queen of such a
//! line stands on one side of the arm or the other, so an arm is described by a
//! set of lines. Turning or mirroring the board moves these sets from arm to
//! arm and may swap a set for its complement, but changes them no further.
//! That is enough to look at only one of a solution's eight images.

use std::cmp::Ordering;

/// A set of the lines through one arm. Bit 0 is the line nearest to the centre.
///
/// For the west and east arms: the columns whose queen is in the top half.
/// For the north and south arms: the rows whose queen is in the west.
pub type Lines = u32;

/// What stands on the cross itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Middle {
    /// Nothing: on an even board the cross runs between the squares.
    Empty,
    /// One queen, on the centre square of an odd board.
    Centre,
    /// The queens of the middle row and the middle column of an odd board. Of
    /// the eight images, two have the middle column's in the south, and farther
    /// from the centre than the other. These two are mirror images, and the one
    /// whose west arm ranks no lower than its east arm is counted.
    Arms,
}

/// One family of solutions: a size, and what stands on the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cross {
    pub n: usize,
    pub middle: Middle,
}

/// Where an arm ranks against the west arm, which none may outrank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Lower,
    Tied,
}

impl Cross {
    /// The families that make up all solutions of a size.
    pub fn all(n: usize) -> impl Iterator<Item = Cross> {
        let middles: &[Middle] = match n % 2 {
            0 => &[Middle::Empty],
            _ => &[Middle::Arms, Middle::Centre],
        };
        middles.iter().map(move |&middle| Cross { n, middle })
    }

    /// The number of lines through an arm.
    pub fn arm(self) -> usize {
        self.n / 2
    }

    pub fn complement(self, lines: Lines) -> Lines {
        lines ^ ((1 << self.arm()) - 1)
    }

    /// Whether the line at the edge of the board is in the set.
    pub fn has_edge(self, lines: Lines) -> bool {
        lines >> (self.arm() - 1) == 1
    }

    /// Every set of `size` lines.
    pub fn sets(self, size: usize) -> impl Iterator<Item = Lines> {
        (0..1 << self.arm()).filter(move |lines: &Lines| lines.count_ones() as usize == size)
    }

    /// Whether boards with this west arm are counted. Turning a board upside
    /// down complements the arm, so one of the two sets is enough.
    pub fn counts_west(self, west: Lines) -> bool {
        self.middle == Middle::Arms || !self.has_edge(west)
    }

    /// How the east arm stands to the west arm, or `None` if it ranks higher:
    /// such a board is counted by the image that has that arm in the west.
    pub fn east_standing(self, east: Lines, west: Lines) -> Option<Standing> {
        let rank = |lines: Lines| match self.middle {
            // By size first, so that half of the tables are never needed.
            Middle::Arms => (lines.count_ones(), lines),
            _ => (0, lines.min(self.complement(lines))),
        };
        match rank(east).cmp(&rank(west)) {
            Ordering::Less => Some(Standing::Lower),
            Ordering::Equal => Some(Standing::Tied),
            Ordering::Greater => None,
        }
    }

    /// The same for the north or the south arm.
    pub fn standing(self, arm: Lines, west: Lines) -> Option<Standing> {
        match self.middle {
            Middle::Arms => Some(Standing::Lower),
            _ => self.east_standing(arm, west),
        }
    }
}

/// How many solutions a counted one stands for.
///
/// Each arm of the highest rank takes a turn in the west, and the turns share
/// the weight of eight. Three cannot share it evenly, so the turn with the odd
/// arm in the east takes it all. Every job thus has a whole number for its count.
pub fn weight(north: Standing, east: Standing, south: Standing) -> u64 {
    use Standing::{Lower, Tied};
    match (north, east, south) {
        (Lower, Lower, Lower) => 8,
        (Tied, Lower, Lower) | (Lower, Tied, Lower) | (Lower, Lower, Tied) => 4,
        (Tied, Lower, Tied) => 8,
        (Tied, Tied, Lower) | (Lower, Tied, Tied) => 0,
        (Tied, Tied, Tied) => 2,
    }
}
