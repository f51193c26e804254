//! What a check found, as data. [`Verdict::paragraphs`] lays it out for a
//! terminal or a page to draw, and [`Verdict::json`] for a program to read.

mod paragraphs;

pub use crate::harness::Ending;
pub use paragraphs::Paragraph;
use queens_boards::diagnosis::Diagnosis;
use queens_boards::evidence::Evidence;
use queens_code::errors::Explained;
use queens_code::language::Language;
use queens_exercises::Exercise;
use queens_exercises::judge::{Type, usual};
use queens_words::Message;
use serde_json::{Value, json};

pub struct Verdict {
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
    /// Mistakes that are not the queens' own. `evidence` has said them already.
    pub usual: Vec<Message>,
    pub step: Option<Step>,
}

/// How to see the failing case in the stepper.
pub enum Step {
    Call(String),
    Input(String),
}

impl Verdict {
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

    /// `message` is the verdict in words.
    pub fn json(&self, message: &str) -> Value {
        let wrong = self.counterexample();
        let (skipped, unchecked) = match &self.outcome {
            Outcome::Passed {
                skipped,
                lacks_recursion,
                ..
            } => (&skipped[..], lacks_recursion.then_some("recursion")),
            _ => (&[][..], None),
        };
        json!({
            "passed": self.passed(),
            "language": self.language.id,
            "skipped": skipped,
            "unchecked": Vec::from_iter(unchecked),
            "mistakes": wrong.map_or(Vec::new(), Counterexample::mistakes),
            "alike": wrong.map_or(Vec::new(), |wrong| wrong.diagnosis.alike_ids()),
            "counterexample": wrong.map(Counterexample::json),
            "message": message,
        })
    }
}

impl Counterexample {
    pub fn actual(&self) -> Option<&Value> {
        match &self.ending {
            Ending::Answer(value) | Ending::Misfit(value) => Some(value),
            _ => None,
        }
    }

    fn mistakes(&self) -> Vec<&str> {
        let usual = self.usual.iter().filter_map(usual::id);
        self.diagnosis.ids().into_iter().chain(usual).collect()
    }

    fn json(&self) -> Value {
        let Evidence {
            n,
            queens,
            blocked,
            attack,
            missed,
            ..
        } = &self.evidence;
        let panic = match &self.ending {
            Ending::Crash(crash) => json!({"line": crash.line, "message": crash.message}),
            _ => Value::Null,
        };
        // The released JSON has Rust's words for an answer that may be absent.
        let value = |value: &Value| match self.returns {
            Some(kind @ Type::Optional(_)) => json!(super::harness::RUST.show_answer(kind, value)),
            _ => value.clone(),
        };
        json!({
            "input": self.input,
            "expected": self.expected.as_ref().map(value),
            "actual": self.actual().map(value),
            "panic": panic,
            "board": (*n > 0).then(|| json!({"n": n, "queens": queens, "blocked": blocked})),
            "attack": attack.map(|(a, b, line)| json!({"queens": [a, b], "line": line.id()})),
            "missed": missed,
        })
    }
}
