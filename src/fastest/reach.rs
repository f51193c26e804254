//! From the squares of a quadrant's queens to the diagonals by which they leave it.

use super::search::Squares;
use std::array::from_fn;
use std::ops::BitOr;

/// The diagonals by which some queens reach out of their quadrant.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// Those that cross into the other quadrant of the same half.
    pub seam: u64,
    /// Those that cross into the other half.
    pub key: u64,
}

impl BitOr for Reach {
    type Output = Reach;

    #[inline]
    fn bitor(self, other: Reach) -> Reach {
        Reach {
            seam: self.seam | other.seam,
            key: self.key | other.key,
        }
    }
}

/// For each byte of [`Squares`], which is two columns, the reach of its every value.
pub struct Reaches(Vec<[Reach; 256]>);

impl Reaches {
    /// `queen(row, col)` is the reach of one queen, or `None` off the board.
    pub fn new(arm: usize, queen: impl Fn(usize, usize) -> Option<Reach>) -> Reaches {
        let column = |col| -> [Reach; 16] {
            from_fn(|digit| match digit {
                0 => Reach::default(),
                _ => queen(digit - 1, col).unwrap_or_default(),
            })
        };
        let two_columns = |col| {
            let (low, high) = (column(col), column(col + 1));
            from_fn(|byte| low[byte % 16] | high[byte / 16])
        };
        Reaches((0..=arm).step_by(2).map(two_columns).collect())
    }

    #[inline]
    pub fn of(&self, squares: Squares) -> Reach {
        let mut reach = Reach::default();
        for (table, byte) in self.0.iter().zip(squares.to_le_bytes()) {
            reach = reach | table[usize::from(byte)];
        }
        reach
    }
}
