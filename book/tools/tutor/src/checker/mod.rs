//! Checks one file against one exercise's judge, and gives a [`ExerciseVerdict`].
//!
//! A pass of functions takes one run, or two with optional cases. A failure takes another, of
//! its case alone, to see what it prints. A whole program takes a run for each input. On an
//! outside service, they are fitted into as many requests as it allows. Then `failing` records
//! the failing case, `witness` says what that run proves, and `findings` which mistake it is.

mod examine;
mod failing;
mod findings;
mod runs;
mod witness;

use crate::harness::Ending;
use crate::harness::report::{Cut, Refusal};
use crate::harness::show_case;
use crate::verdict::{ExerciseVerdict, Outcome};
use queens_code::errors;
use queens_code::harness::declarations;
use queens_code::job::Engine;
use queens_code::language::Language;
use queens_exercises::Exercise;
use queens_exercises::judge::{Case, Judge};
use queens_words::{Message, msg};
use runs::{Runs, Stop};
use std::ops::Range;
use std::time::Duration;

/// On a case that only the right method can finish, that method needs far less than this.
const AMPLE: Duration = Duration::from_millis(500);

/// A learner's answer to an exercise.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub exercise: &'static Exercise,
    pub language: &'static Language,
    /// What the verdict is to call their file.
    pub file: &'a str,
    pub source: &'a str,
}

impl Attempt<'_> {
    /// The book's own answer, in the same language.
    fn solution(self) -> Self {
        let source = self.exercise.code(self.language).solution;
        Attempt { source, ..self }
    }
}

/// An error means that it could not be checked, as when a compiler is missing.
pub fn check(attempt: Attempt, engine: &mut dyn Engine) -> Result<ExerciseVerdict, Message> {
    verdict(attempt, &attempt.exercise.judge(), engine, true)
}

/// Only whether it passes these cases, or which one it fails. Nothing is recorded.
pub fn try_cases(
    attempt: Attempt,
    judge: &Judge,
    engine: &mut dyn Engine,
) -> Result<ExerciseVerdict, Message> {
    verdict(attempt, judge, engine, false)
}

fn verdict(
    attempt: Attempt,
    judge: &Judge,
    engine: &mut dyn Engine,
    may_record: bool,
) -> Result<ExerciseVerdict, Message> {
    let runs = Runs::new(engine, attempt.language, judge, attempt.source);
    let mut checker = Checker {
        attempt,
        judge,
        runs,
        may_record,
    };
    let outcome = match checker.outcome() {
        Ok(outcome) => outcome,
        Err(Stop::Refused(refusal)) => checker.refused(refusal),
        Err(Stop::Engine(cause)) => return Err(cause),
    };
    Ok(ExerciseVerdict {
        exercise: attempt.exercise,
        language: attempt.language,
        file: attempt.file.to_owned(),
        outcome,
    })
}

struct Checker<'a> {
    attempt: Attempt<'a>,
    judge: &'a Judge,
    runs: Runs<'a>,
    may_record: bool,
}

impl Checker<'_> {
    fn outcome(&mut self) -> Result<Outcome, Stop> {
        let (cases, mut endings) = (&self.judge.cases, Vec::new());
        for Range { start, end } in self.groups() {
            let run = self.runs.together(&cases[start..end], &cases[end..])?;
            endings.truncate(start);
            endings.extend(run.endings);
            let Some(at) = (start..endings.len()).find(|&at| !endings[at].is_right(&cases[at]))
            else {
                continue;
            };
            if let Some(cut) = run.cut {
                let case = &cases[at];
                let is_hopeless = cut == Cut::Time
                    && case.if_too_slow.is_some()
                    && run.stopped_after.is_none_or(|had| had >= AMPLE);
                if at + 1 < endings.len() {
                    endings.pop();
                } else if case.is_optional {
                    endings.truncate(at);
                    break;
                } else if !is_hopeless {
                    let input = show_case(self.attempt.language, self.judge, case);
                    return Err(Stop::Engine(match cut {
                        Cut::Time => msg!("learn.unchecked.time", input = input),
                        Cut::Output => msg!("learn.unchecked.output", input = input),
                    }));
                }
            }
            let is_spent =
                endings[at].is_out_of_time() || matches!(endings[at], Ending::OutOfMemory);
            if !cases[at].is_optional || !is_spent || !self.runs.is_slow() {
                let at = smallest_wrong(cases, &endings, at);
                return self.examine(endings, at, run.printed);
            }
            endings.truncate(at);
            break;
        }
        let Attempt {
            language, source, ..
        } = self.attempt;
        let show = |case| show_case(language, self.judge, case);
        Ok(Outcome::Passed {
            cases: endings.len(),
            skipped: cases[endings.len()..].iter().map(show).collect(),
            is_online: self.judge.is_program() || self.judge.is_leetcode(),
            lacks_recursion: self.judge.is_about_recursion
                && language.outline(source).lacks_recursion(),
        })
    }

    /// The cases that each process is asked. Calls share one, so that whatever one leaves behind
    /// shows in the next. Where a run costs no request, a wrong program does not wait for the optional cases.
    fn groups(&self) -> Vec<Range<usize>> {
        let all = 0..self.judge.cases.len();
        match self.judge.cases.iter().position(|it| it.is_optional) {
            _ if self.judge.is_program() => all.map(|at| at..at + 1).collect(),
            // The first call of a process is not timed, so one that has passed goes before them.
            Some(first @ 1..) if !self.runs.engine.is_remote() => {
                vec![0..first, first - 1..all.end]
            }
            _ => vec![all],
        }
    }

    fn refused(&self, refusal: Refusal) -> Outcome {
        let Attempt {
            exercise,
            language,
            source,
            ..
        } = self.attempt;
        match refusal {
            Refusal::Errors(said) => Outcome::Rejected {
                explanation: errors::explain_errors(
                    &said,
                    language,
                    self.runs.wrapped.file,
                    source,
                ),
                compiler: self.as_theirs(&said),
            },
            Refusal::Uncallable(said) => {
                let starter = exercise.code(language).starter;
                Outcome::Uncallable {
                    signatures: declarations(&language.outline(starter), &self.judge.functions)
                        .join("\n"),
                    compiler: self.as_theirs(&said),
                }
            }
        }
    }

    fn as_theirs(&self, said: &str) -> String {
        queens_words::printable(&said.replace(self.runs.wrapped.file, self.attempt.file))
    }
}

/// The first wrong case is the smallest, unless it is a test of speed: the hardest of those
/// comes first, so a later one may be smaller.
fn smallest_wrong(cases: &[Case], endings: &[Ending], first: usize) -> usize {
    let is_wrong = |&at: &usize| !endings[at].is_out_of_time() && !endings[at].is_right(&cases[at]);
    let later = (first + 1..endings.len()).filter(|_| cases[first].if_too_slow.is_some());
    let wrong = [first].into_iter().chain(later.filter(is_wrong));
    wrong.min_by_key(|&at| cases[at].size()).unwrap_or(first)
}
