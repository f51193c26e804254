//! What the reader says that a program should do. Nothing else about its problem is known here.

use queens_code::job::Engine;
use queens_code::language::Language;
use queens_recorder::{Recording, Request, record};
use queens_solvers::published::SOLUTIONS;
use queens_words::{Message, msg};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default)]
pub enum Meant {
    #[default]
    Unsaid,
    /// All that the reader knows is that its answer is wrong.
    Wrong,
    /// What it should print, or its call return.
    Output(String),
    /// A right program's run on the same input.
    Like(Box<Recording>),
    /// It should solve N-queens on a board of this size.
    Queens(usize),
}

/// What is known of a program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Outcome {
    Right,
    /// The reader says so, or there is a fault.
    Wrong,
    Unknown,
}

impl Meant {
    /// The sizes of board that may be meant: those whose total is known.
    pub const SIZES: RangeInclusive<usize> = 1..=SOLUTIONS.len() - 1;

    /// Records a right program, on the input of the one that `request` is for.
    pub fn like(
        engine: &mut dyn Engine,
        request: &Request,
        language: &'static Language,
        file: &str,
        source: &str,
    ) -> Result<Meant, Message> {
        let request = Request {
            language,
            file: file.to_owned(),
            source: source.to_owned(),
            checks_bounds: false,
            ..request.clone()
        };
        let right = record(engine, &request);
        let right = right.map_err(|cause| msg!("meant.unrecorded", cause = cause))?;
        match right.is_finished() {
            true => Ok(Meant::Like(Box::new(right))),
            false => Err(msg!("meant.unfinished")),
        }
    }
}
