//! Which diagonals get a bit, and which bit.
//!
//! Two parts of the board can only clash on a diagonal that runs through both,
//! so only those are numbered.

use super::cross::{Cross, Middle};
use super::reach::{Reach, Reaches};

/// One of the four quadrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

use Corner::{NorthEast, NorthWest, SouthEast, SouthWest};

const CORNERS: [Corner; 4] = [NorthWest, NorthEast, SouthWest, SouthEast];

impl Corner {
    pub fn is_top(self) -> bool {
        matches!(self, NorthWest | NorthEast)
    }

    fn is_west(self) -> bool {
        matches!(self, NorthWest | SouthWest)
    }

    /// The square that lies `row` and `col` lines out from the middle. Line 0
    /// is the middle row or column, which only an odd board has.
    fn square(self, n: usize, row: usize, col: usize) -> Square {
        let outwards = |back: bool, by: usize| if back { n / 2 - by } else { (n - 1) / 2 + by };
        (outwards(self.is_top(), row), outwards(self.is_west(), col))
    }
}

type Square = (usize, usize);

/// A square, and how likely it is to hold a queen, compared with the others.
type Chance = (Square, f64);

/// What is known of an arm before the arm itself is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// How many of its columns have their queen in the top half. This decides
    /// which diagonals are busy, and so the order in which the sieve takes them.
    pub size: usize,
    /// Whether the column at the edge is one. This rules out a diagonal on each
    /// side, which is what lets the keys of the 18×18 board fit in 32 bits.
    pub edge: bool,
}

/// The diagonals that two parts of the board share, each with a bit.
struct Shared {
    n: usize,
    bit_of: Vec<u64>,
    bits: u32,
}

impl Shared {
    /// The busiest diagonal, on which a clash is likeliest, gets the highest bit.
    fn between(n: usize, one: &[Chance], other: &[Chance]) -> Shared {
        let tally = |squares: &[Chance]| {
            let mut on = vec![0.0; 4 * n];
            for &(square, chance) in squares {
                for diagonal in through(n, square) {
                    on[diagonal] += chance;
                }
            }
            on
        };
        let (one, other) = (tally(one), tally(other));
        let clashes = |diagonal: &usize| one[*diagonal] * other[*diagonal];
        let mut shared: Vec<usize> = (0..4 * n).filter(|d| clashes(d) > 0.0).collect();
        shared.sort_by(|a, b| clashes(a).total_cmp(&clashes(b)));

        let mut bit_of = vec![0; 4 * n];
        for (bit, &diagonal) in shared.iter().enumerate() {
            bit_of[diagonal] = 1 << bit;
        }
        let bits = shared.len() as u32;
        Shared { n, bit_of, bits }
    }

    fn mask(&self, square: Square) -> u64 {
        let [rising, falling] = through(self.n, square);
        self.bit_of[rising] | self.bit_of[falling]
    }
}

/// The rising and the falling diagonal through a square, as numbers below `4 * n`.
fn through(n: usize, (row, col): Square) -> [usize; 2] {
    [row + col, 3 * n + row - col]
}

/// The bits of every diagonal that leaves a quadrant.
pub struct Diagonals {
    pub cross: Cross,
    /// The number of bits in a key. A seam never has more.
    pub bits: u32,
    reaches: [Reaches; 4],
}

impl Diagonals {
    pub fn new(cross: Cross, [west, east]: [Outline; 2]) -> Diagonals {
        let outline = |corner: Corner| if corner.is_west() { west } else { east };
        let [nw, ne, sw, se] = CORNERS.map(|corner| chances(cross, corner, outline(corner)));
        let top = Shared::between(cross.n, &nw, &ne);
        let bottom = Shared::between(cross.n, &sw, &se);
        let across = Shared::between(cross.n, &[nw, ne].concat(), &[sw, se].concat());

        let reaches = |corner: Corner| {
            let seam = if corner.is_top() { &top } else { &bottom };
            let lines = 1 - cross.n % 2..=cross.arm();
            Reaches::new(cross.arm(), |row, col| {
                let is_on_board = lines.contains(&row) && lines.contains(&col);
                let square = is_on_board.then(|| corner.square(cross.n, row, col))?;
                let (seam, key) = (seam.mask(square), across.mask(square));
                Some(Reach { seam, key })
            })
        };
        Diagonals {
            cross,
            bits: across.bits,
            reaches: CORNERS.map(reaches),
        }
    }

    pub fn reaches(&self, corner: Corner) -> &Reaches {
        &self.reaches[corner as usize]
    }
}

/// The west arm outranks the other three, so this is about how often its
/// highest digit after the edge is 1.
const HIGH_DIGIT: f64 = 0.9;

/// The squares of a quadrant. Only those that cannot hold a queen have no chance.
fn chances(cross: Cross, corner: Corner, outline: Outline) -> Vec<Chance> {
    let arm = cross.arm();
    let is_ranked = corner.is_west() && cross.middle != Middle::Arms;
    // The top's queens in the columns that are not at the edge.
    let inner = outline.size - usize::from(outline.edge);
    let in_top = |col: usize| match col {
        0 => 0.5,
        _ if col == arm => f64::from(outline.edge),
        _ if !is_ranked || inner == 0 || inner == arm - 1 => inner as f64 / (arm - 1) as f64,
        _ if col == arm - 1 => HIGH_DIGIT,
        _ => (inner as f64 - HIGH_DIGIT) / (arm - 2) as f64,
    };
    let chance = |row: usize, col: usize| match corner.is_top() {
        _ if row == col && cross.middle == Middle::Centre => 0.0,
        true => in_top(col),
        false => 1.0 - in_top(col),
    };
    // Either of the bottom quadrants may have the queens of the middle lines.
    let first = usize::from(cross.middle != Middle::Arms || corner.is_top());
    (first..=arm)
        .flat_map(|row| (first..=arm).map(move |col| (row, col)))
        .map(|(row, col)| (corner.square(cross.n, row, col), chance(row, col)))
        .collect()
}
