//! From a program to all that the stepper shows of it.

use super::{Hints, Meant, Review, ReviewJson, review};
use queens_boards::drawing::{self, Kit};
use queens_code::emphasis::emphases;
use queens_code::job::Engine;
use queens_recorder::json::RecordingJson;
use queens_recorder::{Recording, Request, record};
use queens_words::{Catalogue, Message};
use serde::Serialize;

pub struct Examined {
    pub recording: Recording,
    pub review: Review,
    /// The line of an index outside its array, which the program got away with.
    pub stray: Option<u32>,
}

/// A C++ program may use an index outside its array and still get the right answer.
/// It is then shown as its author knows it.
pub fn examine(
    engine: &mut dyn Engine,
    mut request: Request,
    meant: &Meant,
    hints: &Hints,
) -> Result<Examined, Message> {
    let recording = record(engine, &request)?;
    if recording.has_failed_a_check() {
        request.checks_bounds = false;
        let unchecked = record(engine, &request)?;
        let review = review(&unchecked, meant, hints)?;
        if review.fault.is_none() && unchecked.is_finished() {
            return Ok(Examined {
                recording: unchecked,
                review,
                stray: recording.ending.line(),
            });
        }
    }
    Ok(Examined {
        review: review(&recording, meant, hints)?,
        recording,
        stray: None,
    })
}

/// What the stepper draws from.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ExaminedJson {
    pub kit: Kit,
    pub review: ReviewJson,
    pub recording: RecordingJson,
    /// For each line of the program, where each keyword or comment starts and ends, and whether it is a comment.
    pub emphases: Vec<Vec<(usize, usize, bool)>>,
}

impl Examined {
    pub fn json(&self, words: &Catalogue) -> ExaminedJson {
        let n = self.review.board.as_ref().map_or(0, |board| board.n);
        ExaminedJson {
            kit: drawing::kit(n),
            review: self.review.json(words),
            recording: self.recording.to_json(),
            emphases: emphases(self.recording.language.syntax, &self.recording.source),
        }
    }
}
