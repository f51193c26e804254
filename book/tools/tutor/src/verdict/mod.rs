//! What a check found, as data. [`ExerciseVerdict::document`] lays it out for a
//! terminal or a page to draw, and [`ExerciseVerdict::json`] for a program to read.

mod cause;
mod document;
mod json;

pub use crate::harness::Ending;
pub use cause::Cause;
pub use json::VerdictJson;
use queens_boards::diagnosis::{Diagnosis, Shown};
use queens_boards::evidence::Evidence;
use queens_code::errors::Explained;
use queens_code::language::Language;
use queens_exercises::Exercise;
use queens_exercises::judge::Type;
use queens_finder::Fault;
use queens_words::Message;
use serde::Serialize;
use serde_json::Value;

pub struct ExerciseVerdict {
    pub exercise: &'static Exercise,
    pub language: &'static Language,
    pub file: String,
    pub outcome: Outcome,
}

pub enum Outcome {
    Passed {
        cases: usize,
        /// The cases that it was too slow to be tried on.
        skipped: Vec<String>,
        /// Whether an online judge would try those.
        is_online: bool,
        /// The exercise is about recursion, and none was seen.
        lacks_recursion: bool,
    },
    /// It does not compile.
    Rejected {
        explanation: Option<Explained>,
        compiler: String,
    },
    /// It lacks a function that the judge calls.
    Uncallable {
        signatures: String,
        compiler: String,
    },
    Failed(Box<Counterexample>),
}

/// The first case that went wrong.
pub struct Counterexample {
    /// The call as the learner would type it, or a program's input.
    pub shown: String,
    /// The arguments, by name.
    pub input: Value,
    /// `None` for a program, whose answer is its output.
    pub returns: Option<Type>,
    /// `None` for a prediction, which is to be worked out again and not copied.
    pub expected: Option<Value>,
    pub ending: Ending,
    pub evidence: Evidence,
    /// What the learner's code printed during this case.
    pub printed: String,
    /// What a crash means, and the compiler's warnings that may bear on it.
    pub remarks: Vec<Message>,
    pub diagnosis: Diagnosis,
    /// Mistakes that are not the queens' own.
    pub causes: Vec<Cause>,
    /// Where its run first goes wrong, if that is proved.
    pub fault: Option<Fault>,
    pub step: Option<CaseToStep>,
    pub standard: Standard,
}

/// What a run of the failing case is to be held against, in the stepper.
pub enum Standard {
    /// The search of the board of this size.
    Queens(usize),
    /// The exercise's solution, in which the case is run like this.
    Solution(CaseToStep),
    /// It gave no answer, and how it ended is the fault.
    None,
}

/// How to see the failing case in the stepper.
#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum CaseToStep {
    Call(String),
    Input(String),
}

impl ExerciseVerdict {
    pub fn passed(&self) -> bool {
        matches!(self.outcome, Outcome::Passed { .. })
    }

    /// There is none while the exercise is still unwritten.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Outcome::Failed(wrong) if !wrong.ending.is_unwritten() => Some(wrong),
            _ => None,
        }
    }
}

impl Counterexample {
    /// Where the run showed each mistake that is named, with the mistake's words.
    pub fn shown(&self) -> impl Iterator<Item = (&Shown, &Message)> {
        let named = self.diagnosis.named.iter().map(|it| (&it.shown, &it.name));
        let all = named.chain(self.causes.iter().map(|it| (&it.shown, &it.words)));
        all.filter_map(|(shown, words)| Some((shown.as_ref()?, words)))
    }

    pub fn actual(&self) -> Option<&Value> {
        match &self.ending {
            Ending::Answer(value)
            | Ending::Misfit(value)
            | Ending::ChangedList { answer: value, .. } => Some(value),
            _ => None,
        }
    }
}
