//! How each exercise of a submission stands, by running it.

use super::submission::{Solution, Submission};
use crate::learn::{folder, report, starter};
use crate::words::tell;
use queens_engine::Local;
use queens_exercises::{COURSE, Exercise};
use queens_tutor::checker::{self, Attempt};
use queens_tutor::verdict::{Outcome, VerdictJson};
use rayon::prelude::*;
use serde::Serialize;

/// The marks of one submission.
#[derive(Serialize)]
pub struct Sheet {
    pub path: String,
    /// Why it has no files.
    pub error: Option<String>,
    pub passed: usize,
    /// Every exercise, in the order of the course.
    pub exercises: Vec<Mark>,
}

#[derive(Serialize)]
pub struct Mark {
    pub name: &'static str,
    pub state: State,
    pub file: Option<String>,
    /// Why it is unchecked.
    pub error: Option<String>,
    verdict: Option<VerdictJson>,
    /// It passed, but was too slow for some cases, or no recursion was seen where it was asked for.
    #[serde(skip)]
    pub has_caveat: bool,
}

/// The best is last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Missing,
    Untouched,
    Failed,
    Unchecked,
    Passed,
}

impl Sheet {
    /// Causes take time to find, and a table has no room for them.
    pub fn of(submission: &Submission, with_causes: bool) -> Sheet {
        let files = submission.files.as_deref().unwrap_or_default();
        // An exercise that was done in several languages gets its best mark.
        let best = |exercise: &Exercise| {
            let solutions = files
                .iter()
                .filter(|it| it.exercise.name() == exercise.name());
            let best = solutions
                .map(|it| Mark::of(it, with_causes))
                .max_by_key(|it| (it.state, !it.has_caveat));
            best.unwrap_or_else(|| Mark::missing(exercise))
        };
        let exercises: Vec<Mark> = COURSE.par_iter().map(best).collect();
        let passes = exercises.iter().filter(|it| it.state == State::Passed);
        Sheet {
            path: submission.path.clone(),
            error: submission.files.as_ref().err().cloned(),
            passed: passes.count(),
            exercises,
        }
    }
}

impl Mark {
    fn missing(exercise: &Exercise) -> Mark {
        Mark {
            name: exercise.name(),
            state: State::Missing,
            file: None,
            error: None,
            verdict: None,
            has_caveat: false,
        }
    }

    fn of(solution: &Solution, with_causes: bool) -> Mark {
        let Solution {
            exercise, language, ..
        } = *solution;
        let file = folder::file_name(exercise, language);
        let mark = |state| Mark {
            state,
            file: Some(file.clone()),
            ..Mark::missing(exercise)
        };
        let unchecked = |cause| Mark {
            error: Some(cause),
            ..mark(State::Unchecked)
        };
        let source = match &solution.source {
            Ok(source) if starter::is_untouched(exercise, language, source) => {
                return mark(State::Untouched);
            }
            Ok(source) => source,
            Err(cause) => return unchecked(cause.clone()),
        };
        let attempt = Attempt {
            exercise,
            language,
            file: &file,
            source,
        };
        let engine = &mut Local::default();
        let verdict = match with_causes {
            true => checker::check(attempt, engine),
            false => checker::try_cases(attempt, &exercise.judge(), engine),
        };
        let verdict = match verdict {
            Ok(verdict) => verdict,
            Err(cause) => return unchecked(tell(&cause)),
        };
        let (state, has_caveat) = match &verdict.outcome {
            Outcome::Passed {
                skipped,
                lacks_recursion,
                ..
            } => (State::Passed, *lacks_recursion || !skipped.is_empty()),
            _ => (State::Failed, false),
        };
        Mark {
            verdict: Some(report::fields(&verdict)),
            has_caveat,
            ..mark(state)
        }
    }
}
