//! A verdict as `queens learn check --json` prints it. Its fields are a promise.

use super::{Cause, Counterexample, Ending, ExerciseVerdict, Outcome};
use queens_boards::drawing::AttackingPair;
use queens_exercises::judge::Type;
use queens_finder::index::ShownCall;
use queens_solvers::board::Square;
use serde::Serialize;
use serde_json::Value;

/// What `queens learn check --json` prints.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct VerdictJson {
    passed: bool,
    language: &'static str,
    skipped: Vec<String>,
    unchecked: Vec<&'static str>,
    mistakes: Vec<String>,
    alike: Vec<&'static str>,
    counterexample: Option<CounterexampleJson>,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct CounterexampleJson {
    input: Value,
    expected: Option<Value>,
    actual: Option<Value>,
    panic: Option<PanicJson>,
    board: Option<BoardJson>,
    attack: Option<AttackingPair>,
    missed: bool,
    fault: Option<WrongStepJson>,
}

/// As in `queens step --json`. The verdict's `message` has its words.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct WrongStepJson {
    kind: &'static str,
    line: Option<u32>,
    call: Option<ShownCall>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PanicJson {
    line: Option<usize>,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct BoardJson {
    n: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

impl ExerciseVerdict {
    /// `message` is the verdict in words.
    pub fn json(&self, message: &str) -> VerdictJson {
        let wrong = self.counterexample();
        let (skipped, unchecked) = match &self.outcome {
            Outcome::Passed {
                skipped,
                lacks_recursion,
                ..
            } => (skipped.clone(), lacks_recursion.then_some("recursion")),
            _ => (Vec::new(), None),
        };
        VerdictJson {
            passed: self.passed(),
            language: self.language.id,
            skipped,
            unchecked: Vec::from_iter(unchecked),
            mistakes: wrong.map_or(Vec::new(), Counterexample::mistakes),
            alike: wrong.map_or(Vec::new(), |wrong| wrong.diagnosis.alike_ids()),
            counterexample: wrong.map(Counterexample::json),
            message: message.to_owned(),
        }
    }
}

impl Counterexample {
    fn mistakes(&self) -> Vec<String> {
        let usual = self.causes.iter().filter_map(Cause::id);
        let ids = self.diagnosis.ids().into_iter().chain(usual);
        ids.map(str::to_owned).collect()
    }

    fn json(&self) -> CounterexampleJson {
        let evidence = &self.evidence;
        let panic = match &self.ending {
            Ending::Crash(crash) => Some(PanicJson {
                line: crash.line,
                message: crash.message.clone(),
            }),
            _ => None,
        };
        // The released JSON has Rust's words for an answer that may be absent.
        let value = |value: &Value| match self.returns {
            Some(kind @ Type::Optional(_)) => queens_code::language::RUST
                .harness
                .show_answer(kind, value)
                .into(),
            _ => value.clone(),
        };
        CounterexampleJson {
            input: self.input.clone(),
            expected: self.expected.as_ref().map(value),
            actual: self.actual().map(value),
            panic,
            board: (evidence.n > 0).then(|| BoardJson {
                n: evidence.n,
                queens: evidence.queens.clone(),
                blocked: evidence.blocked.clone(),
            }),
            attack: evidence.attack.map(AttackingPair::from),
            missed: evidence.missed,
            fault: self.fault.as_ref().map(|it| WrongStepJson {
                kind: it.kind.id(),
                line: it.line,
                call: it.call.clone(),
            }),
        }
    }
}
