//! The kit that figures are drawn with.
//!
//! A drawing names classes and never colours; `book/theme` gives them their
//! look in each theme. A class list is a shape and a tone:
//!
//! - shapes: `box` (outlined), `tint` (washed), `solid`, `stroke`, and the
//!   modifiers `thick`, `thin` and `dashed`;
//! - text: centred unless `start` or `end`; also `mono`, `bold` and `small`;
//! - tones: ink by default, `faint` (leftovers, grid lines), `try` (what is
//!   happening now), `conflict`, `safe` (also solutions), and `column`,
//!   `falling` and `rising` for the three kinds of line.

mod board;
mod branches;
mod chart;
mod slots;
mod svg;

pub use board::{Board, array};
pub use branches::branches;
pub use chart::{Bar, Scale, bars};
pub use queens_boards::drawing::QUEEN;
pub use slots::slots;
pub use svg::{Point, Svg};

/// The widest drawing whose text is still full size on a 360 px phone.
pub const PHONE: f64 = 324.0;
