//! What a rule gives.

use super::run::Stop;
use queens_words::Message;

/// Something that happened in a run, and where.
#[derive(Clone, Debug)]
pub struct Seen {
    /// A position in the run: the stop before the line.
    pub event: usize,
    pub line: u32,
    /// One sentence, which says nothing that the run does not show.
    pub what: Message,
}

impl Stop {
    pub fn saw(self, what: Message) -> Seen {
        Seen {
            event: self.event,
            line: self.line,
            what,
        }
    }
}
