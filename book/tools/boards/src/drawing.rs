//! What a page needs to draw a board, so that its scripts need not know the rules.

use queens_solvers::board::{Line, attack};
use serde_json::{Value, json};

/// The widest board worth drawing: in a terminal it takes 99 columns.
pub const LARGEST_DRAWN: usize = 32;

/// A crown in a 100 × 100 box. Fonts draw ♛ too differently, some as an emoji.
pub const QUEEN: &str = "M27 70 17 33l17 17 3-26 13 23 13-23 3 26 17-17-10 37zM26 75h48v9H26z\
    M11 29a6 6 0 1 1 0 .1zM31 20a6 6 0 1 1 0 .1zM57 20a6 6 0 1 1 0 .1zM77 29a6 6 0 1 1 0 .1z";

/// The crown, and the line along which a queen in the middle of `lines` attacks
/// each square round her, for boards up to `n` × `n`.
pub fn kit(n: usize) -> Value {
    let reach = n.saturating_sub(1);
    let lines_in = |row| -> Vec<_> {
        (0..=2 * reach)
            .map(|col| attack((reach, reach), (row, col)).map(Line::id))
            .collect()
    };
    json!({ "crown": QUEEN, "lines": Vec::from_iter((0..=2 * reach).map(lines_in)) })
}
