//! From the first case that went wrong to a counterexample.

use super::failing::case_to_step;
use super::findings::Findings;
use super::runs::Stop;
use super::{Attempt, Checker};
use crate::harness::Ending;
use crate::harness::show_case;
use crate::verdict::{Counterexample, Outcome, Standard};
use queens_boards::diagnosis::{Asked, Diagnosis, Got, Observation, Scope, Watched};
use queens_boards::evidence::Evidence;
use queens_code::errors::{self, Explained, Kind};
use queens_code::flow;
use queens_code::language::Language;
use queens_code::source::{Role, Source};
use queens_exercises::judge::Case;
use queens_finder::Fault;
use queens_solvers::plain;
use queens_words::{Message, msg};
use serde_json::Value;

impl Checker<'_> {
    /// `printed` is from the run that gave `endings[at]`.
    pub(super) fn examine(
        &mut self,
        mut endings: Vec<Ending>,
        at: usize,
        mut printed: String,
    ) -> Result<Outcome, Stop> {
        let (case, mut is_right_alone) = (&self.judge.cases[at], false);
        if !self.judge.is_program()
            && !matches!(endings[at], Ending::Idle | Ending::OutOfMemory)
            && let Some(alone) = self.runs.alone(case, &endings[at])?
        {
            match (&mut endings[at], alone.last()) {
                // With the larger stack, it ends.
                (Ending::StackOverflow, Ending::Answer(_)) if self.runs.deepen() => {
                    return self.outcome();
                }
                (Ending::Crash(crash), Ending::Crash(again)) => {
                    crash.line = crash.line.or(again.line)
                }
                (ending @ Ending::OutOfTime, Ending::Flood) if !self.runs.is_slow() => {
                    *ending = Ending::Flood
                }
                (ending, again) => {
                    is_right_alone = at > 0 && !ending.is_out_of_time() && again.is_right(case)
                }
            }
            printed = alone.printed;
        }
        if let Ending::Crash(crash) = &mut endings[at]
            && crash.line.is_none()
            && let Some(traced) = self.runs.traced(case)?
            && let Ending::Crash(traced) = traced.last()
        {
            crash.line = traced.line;
        }

        let Attempt {
            exercise,
            language,
            source,
            ..
        } = self.attempt;
        let ending = endings[at].clone();
        let is_only_slow =
            (self.runs.is_slow() || case.if_too_slow.is_some()) && ending.is_out_of_time();
        // The smaller cases have all ended, so this recursion may well end too.
        let is_only_deep = case.if_too_slow.is_some() && matches!(ending, Ending::StackOverflow);
        let is_too_large = is_only_slow || is_only_deep;
        let mut seen: Vec<_> = self.judge.cases.iter().zip(&endings).map(observe).collect();
        if is_right_alone || is_too_large {
            seen[at].got = if is_right_alone {
                Got::RightAlone
            } else {
                Got::Other
            };
        }
        // Whether the failure is that of one call, which a Recording could show.
        let is_one_run =
            !exercise.is_prediction() && !is_right_alone && self.judge.compound(case).is_none();
        let is_small = case.if_too_slow.is_none() && !case.is_optional;
        let Findings {
            diagnosis,
            causes,
            fault,
            stuck_on,
        } = match ending {
            _ if ending.is_unwritten() || is_too_large => Findings::default(),
            // It takes no steps while it sleeps, so a Recording would add nothing.
            Ending::Idle => self.unwatched(&seen, &Watched::NEEDLESS),
            _ if is_one_run && is_small => self.watch(&endings, at, &seen),
            // The check's own runs saw it happen: a crash, or a call that is right when it comes first.
            Ending::Crash(_) | Ending::StackOverflow => self.unwatched(&seen, &Watched::NEEDLESS),
            _ if is_right_alone => self.unwatched(&seen, &Watched::NEEDLESS),
            _ => self.unwatched(&seen, &Watched::MISSED),
        };
        let evidence = match &ending {
            _ if is_right_alone => Some(Evidence::text(msg!("learn.verdict.right-alone"))),
            _ if is_only_deep => Some(Evidence::text(msg!("learn.verdict.deep"))),
            _ if is_only_slow => Some(Evidence::text(
                (case.if_too_slow.clone()).unwrap_or_else(|| slow(self.judge.scope)),
            )),
            Ending::Answer(answer) => miscounted(&seen[at], &diagnosis, fault.as_ref())
                .or_else(|| (case.expect.fault)(answer)),
            // Where the question is a board, it is still worth drawing.
            _ if matches!(seen[at].asked, Asked::Safe(..) | Asked::Diagonal(..)) => {
                (case.expect.fault)(&Value::Null)
            }
            _ => None,
        };
        let mut evidence = evidence.unwrap_or_default();
        if let Some(line) = stuck_on {
            evidence = evidence.and(msg!("learn.verdict.in-loop", line = line));
        }
        let mut remarks = errors::warnings(&self.runs.warnings, language, self.runs.wrapped.file);
        if let Ending::Crash(crash) = &ending {
            remarks.splice(..0, errors::explain_crash(crash, source));
        }
        remarks.extend(late_base_case(&language.syntax.read(source), &ending));
        let can_step = is_one_run && Language::of_file(self.attempt.file).is_some();
        let has_wrong_call = fault
            .iter()
            .any(|it| it.kind == queens_finder::Kind::WrongCall);
        let standard = match self.board_searched(case) {
            Some(n) if !has_wrong_call => Standard::Queens(n),
            _ if has_wrong_call || (ending.answer().is_some() && can_step) => {
                Standard::Solution(case_to_step(self.attempt.solution(), self.judge, case))
            }
            _ => Standard::None,
        };
        Ok(Outcome::Failed(Box::new(Counterexample {
            step: can_step.then(|| case_to_step(self.attempt, self.judge, case)),
            standard,
            shown: show_case(language, self.judge, case),
            input: self.judge.input(case),
            returns: (!self.judge.is_program()).then(|| self.judge.returns(case)),
            expected: (!exercise.is_prediction()).then(|| case.expect.right.clone()),
            ending,
            evidence,
            printed: self.as_theirs(&queens_words::shorten(&printed)),
            remarks: remarks.iter().map(Explained::said).collect(),
            diagnosis,
            causes,
            fault,
        })))
    }
}

fn slow(scope: Scope) -> Message {
    let question = match scope {
        Scope::Search | Scope::Plain | Scope::Whole => msg!("learn.verdict.slow-search"),
        _ => msg!("learn.verdict.slow-other"),
    };
    Message::joined(
        msg!("diagnosis.space"),
        [msg!("learn.verdict.slow"), question],
    )
}

/// For a run that never got as far as the base case.
fn late_base_case(source: &Source, ending: &Ending) -> Option<Explained> {
    let (call, test) = flow::late_base_case(source)?;
    let first = call.nearest(Role::Function)?.line();
    let stopped_before = match ending {
        Ending::StackOverflow => true,
        Ending::Crash(crash) => {
            (first..test.line()).contains(&crash.line?) && !ending.is_unwritten()
        }
        _ => false,
    };
    stopped_before.then(|| Explained {
        line: Some(test.line()),
        message: msg!("learn.verdict.late-test", call = call.line()),
    })
}

fn observe((case, ending): (&Case, &Ending)) -> Observation {
    Observation {
        asked: case.expect.asked.clone(),
        got: match ending {
            Ending::Answer(answer) => (case.expect.got)(answer).unwrap_or(Got::Other),
            Ending::Crash(crash) => Got::Crash(crash.kind),
            Ending::StackOverflow => Got::Crash(Kind::StackOverflow),
            Ending::OutOfTime | Ending::Flood | Ending::Idle => Got::OutOfTime,
            Ending::Misfit(_)
            | Ending::ChangedList { .. }
            | Ending::OutOfMemory
            | Ending::Exit(_) => Got::Other,
        },
        right: ending.is_right(case),
    }
}

/// A count shows no boards. So this is the attack that the run accepted, or else what a
/// model of the mistake shows: a board that it lets through, or a solution that it never reaches.
fn miscounted(
    seen: &Observation,
    diagnosis: &Diagnosis,
    fault: Option<&Fault>,
) -> Option<Evidence> {
    let (&Asked::Size(n @ ..=8), &Got::Count(count)) = (&seen.asked, &seen.got) else {
        return None;
    };
    if count == 0 {
        let solution = plain::solve(n).into_iter().next()?;
        return Some(Evidence::missed(msg!("learn.count.missed"), &solution));
    }
    if let Some((attacker, square)) = fault.and_then(|it| it.attacker.zip(it.square)) {
        return Some(Evidence::squares(Message::default(), n, &[attacker, square]).with_attack());
    }
    let evidence = Evidence::in_boards(n, &diagnosis.counted_boards(n, count)?)?;
    Some(Evidence {
        text: Message::lines([msg!("learn.count.model"), evidence.text]),
        ..evidence
    })
}
