//! Records the failing case, in the learner's program and in the solution.
//!
//! Each Recording is one more job, and a verdict stands without it.

use super::{Attempt, Checker};
use crate::harness::Ending;
use crate::verdict::CaseToStep;
use queens_exercises::judge::{Case, Judge};
use queens_recorder::{self as recorder, Recording, Request, Value, ValueId};
use serde_json::{Value as Json, json};
use std::time::Duration;

/// The whole of a plain search of the 6×6 board. The smallest failing case is seldom larger.
const STEPS: usize = 30_000;
const TIME: Duration = Duration::from_secs(5);

/// No small case takes a right recursion this deep.
const DEEP: u32 = 500;

/// How to run a case in this program.
pub fn case_to_step(attempt: Attempt, judge: &Judge, case: &Case) -> CaseToStep {
    let call = |function| (attempt.language).their_call(function, &case.arguments, attempt.source);
    match judge.function(case) {
        Some(function) => CaseToStep::Call(call(function)),
        None => CaseToStep::Input(case.stdin().to_owned()),
    }
}

impl Checker<'_> {
    /// Nothing unless it fails again as it did in the check, for it would then be of another failure.
    pub(super) fn record_failure(&mut self, case: &Case, ending: &Ending) -> Option<Recording> {
        use recorder::Ending::*;
        let time = match ending {
            // It will use all that it is given.
            Ending::OutOfTime | Ending::Flood => self.attempt.language.harness.patience / 2,
            Ending::Answer(_) | Ending::Misfit(_) | Ending::Crash(_) | Ending::StackOverflow => {
                TIME
            }
            _ => return None,
        };
        let recording = self.record(self.attempt, case, time)?;
        let is_again = match (ending, &recording.ending) {
            (Ending::Answer(answer), Finished { .. }) => may_have_given(&recording, answer),
            (Ending::Misfit(_), Finished { .. })
            | (Ending::Crash(_), Crash { .. })
            | (Ending::StackOverflow, EndlessRecursion { .. })
            | (Ending::OutOfTime | Ending::Flood, EndlessLoop { .. } | Stopped { .. }) => true,
            // With probes in it, a recursion may meet another limit before that of the stack.
            (Ending::StackOverflow, Stopped { .. } | Crash { .. }) => {
                recording.functions.iter().any(|it| it.depth >= DEEP)
            }
            // The recorder stops it where it would have made up a value.
            (_, MissingReturn { .. }) => true,
            _ => false,
        };
        is_again.then_some(recording)
    }

    /// So that the two programs are compiled side by side.
    pub(super) fn prepare_solution(&mut self, case: &Case) {
        if let Some(request) = self.request(self.attempt.solution(), case, TIME) {
            recorder::prepare(&mut self.runs.engine.one_more(), &request);
        }
    }

    pub(super) fn record_solution(&mut self, case: &Case) -> Option<Recording> {
        let recording = self.record(self.attempt.solution(), case, TIME);
        recording.filter(Recording::is_finished)
    }

    fn record(&mut self, attempt: Attempt, case: &Case, time: Duration) -> Option<Recording> {
        let request = self.request(attempt, case, time)?;
        recorder::record(&mut self.runs.engine.one_more(), &request).ok()
    }

    fn request(&self, attempt: Attempt, case: &Case, time: Duration) -> Option<Request> {
        let Attempt {
            exercise, language, ..
        } = attempt;
        let file = format!("{}.{}", exercise.name(), language.extension());
        let mut request = Request {
            limit: STEPS,
            time,
            ..Request::new(language, &file, attempt.source)
        };
        match case_to_step(attempt, self.judge, case) {
            CaseToStep::Call(call) => request.call = Some(call),
            CaseToStep::Input(input) => request.input = input.into_bytes(),
        }
        self.may_record.then_some(request)
    }
}

fn may_have_given(recording: &Recording, answer: &Json) -> bool {
    match recording.call {
        Some(_) => {
            (recording.result.and_then(|it| plain(recording, it))).is_none_or(|it| it == *answer)
        }
        None => {
            let printed = answer.as_str().unwrap_or_default();
            printed
                .split_whitespace()
                .eq(recording.output.split_whitespace())
        }
    }
}

/// Numbers, truth values and lists of those, which a judge writes in one way only.
fn plain(recording: &Recording, value: ValueId) -> Option<Json> {
    match &recording.values[value] {
        Value::Integer(number) => Some(json!(number)),
        Value::Bool(truth) => Some(json!(truth)),
        Value::List(items) => items.iter().map(|&it| plain(recording, it)).collect(),
        _ => None,
    }
}
