//! The calls to ask the reader about.

use crate::index::{Index, ShownCall};
use crate::meant::Outcome;

/// In the order of asking.
pub fn of(_: &Index, _: Outcome) -> Vec<ShownCall> {
    Vec::new()
}
