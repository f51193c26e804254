//! What often goes with a wrong answer, though it proves nothing.

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::Fault;
use queens_words::{Catalogue, Message};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct Suspicion {
    pub kind: &'static str,
    /// A position in the run.
    pub event: usize,
    pub line: Option<u32>,
    pub message: Message,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SuspicionJson {
    kind: &'static str,
    /// A position in the run.
    event: usize,
    line: Option<u32>,
    message: String,
}

impl Suspicion {
    pub fn json(&self, words: &Catalogue) -> SuspicionJson {
        SuspicionJson {
            kind: self.kind,
            event: self.event,
            line: self.line,
            message: words.say(&self.message),
        }
    }
}

/// The likeliest comes first.
pub fn find(_: &Index, _: &Meant, _: Outcome, _: Option<&Fault>) -> Vec<Suspicion> {
    Vec::new()
}
