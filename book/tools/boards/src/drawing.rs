//! What a page needs to draw a board, so that its scripts need not know the rules.

use crate::evidence::Evidence;
use queens_solvers::board::{Line, Square, attack};
use serde::Serialize;

/// The widest board worth drawing: in a terminal it takes 99 columns.
pub const LARGEST_DRAWN: usize = 32;

/// A crown in a 100 × 100 box. Fonts draw ♛ too differently, some as an emoji.
pub const QUEEN: &str = "M27 70 17 33l17 17 3-26 13 23 13-23 3 26 17-17-10 37zM26 75h48v9H26z\
    M11 29a6 6 0 1 1 0 .1zM31 20a6 6 0 1 1 0 .1zM57 20a6 6 0 1 1 0 .1zM77 29a6 6 0 1 1 0 .1z";

/// A board to be drawn. Squares are a row and a column, from 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Drawing {
    pub n: usize,
    pub queens: Vec<Square>,
    /// The queens that are at fault.
    pub marked: Vec<Square>,
    pub blocked: Vec<Square>,
    pub attack: Option<AttackingPair>,
}

impl Drawing {
    /// `None` if there is no board, or it is too large.
    pub fn of(evidence: &Evidence) -> Option<Drawing> {
        (1..=LARGEST_DRAWN).contains(&evidence.n).then(|| Drawing {
            n: evidence.n,
            queens: evidence.queens.clone(),
            marked: evidence.marked.clone(),
            blocked: evidence.blocked.clone(),
            attack: evidence.attack.map(AttackingPair::from),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct AttackingPair {
    pub queens: [Square; 2],
    pub line: AttackLine,
}

impl From<(Square, Square, Line)> for AttackingPair {
    fn from((a, b, line): (Square, Square, Line)) -> AttackingPair {
        AttackingPair {
            queens: [a, b],
            line: line.into(),
        }
    }
}

/// The solvers' `Line`, which cannot derive its JSON since they use `std` alone.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum AttackLine {
    Row,
    Column,
    Falling,
    Rising,
}

impl From<Line> for AttackLine {
    fn from(line: Line) -> AttackLine {
        match line {
            Line::Row => AttackLine::Row,
            Line::Column => AttackLine::Column,
            Line::Falling => AttackLine::Falling,
            Line::Rising => AttackLine::Rising,
        }
    }
}

/// All that a script needs to know of queens.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Kit {
    /// An SVG path in a 100 × 100 box.
    crown: &'static str,
    /// The line along which a queen in the middle attacks each square round her.
    lines: Vec<Vec<Option<AttackLine>>>,
}

/// For boards up to `n` × `n`.
pub fn kit(n: usize) -> Kit {
    let reach = n.saturating_sub(1);
    let lines_in = |row| -> Vec<_> {
        (0..=2 * reach)
            .map(|col| attack((reach, reach), (row, col)).map(AttackLine::from))
            .collect()
    };
    Kit {
        crown: QUEEN,
        lines: (0..=2 * reach).map(lines_in).collect(),
    }
}
