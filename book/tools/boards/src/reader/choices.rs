//! What the user has settled, so that the reader need not infer it.

use super::cells::{Cell, scan};
use super::normalise::normalise;
use queens_words::{Message, msg};

#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub size: Option<usize>,
    pub base: Option<usize>,
    pub queen: Option<Cell>,
    pub empty: Option<Cell>,
    /// The board is to be completed: queens may be few, and squares blocked.
    pub partial: bool,
}

/// The one symbol of a grid that the text names.
pub fn symbol(text: &str) -> Result<Cell, Message> {
    match scan(&normalise(text)).collect::<Vec<_>>()[..] {
        [cell] => Ok(cell),
        _ => Err(msg!("reader.not-symbol")),
    }
}
