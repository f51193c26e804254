//! What a Recording of the failing case shows, as evidence of a mistake.
//!
//! A Recording is one more job, so it is made only when the answers leave a mistake that it could
//! show. If it cannot be made, that mistake goes unnamed, and the verdict stands.

use super::Attempt;
use crate::verdict::CaseToStep;
use queens_boards::diagnosis::{Asked, Shown};
use queens_code::flow;
use queens_code::requests::Requests;
use queens_exercises::judge::{Case, Judge, Usual};
use queens_finder::index::Index;
use queens_finder::signs;
use queens_finder::suspicions::marks::{self, Kind};
use queens_finder::suspicions::{Run, Seen, base_value, dropped, saved};
use queens_recorder::{Recording, Request, record};
use queens_solvers::mistakes::clues::Sign;
use std::time::Duration;

/// The whole of a plain search of the 6×6 board. The smallest failing case is seldom larger.
const STEPS: usize = 30_000;
const TIME: Duration = Duration::from_secs(5);

pub struct Witness<'a, 'e> {
    engine: &'a mut Requests<'e>,
    attempt: Attempt<'a>,
    judge: &'a Judge,
    case: &'a Case,
    /// Once it has been tried for.
    recording: Option<Option<Recording>>,
    signs: Option<Vec<(Sign, Seen)>>,
}

/// How to run a case in this program.
pub fn case_to_step(attempt: Attempt, judge: &Judge, case: &Case) -> CaseToStep {
    let call = |function| (attempt.language).their_call(function, &case.arguments, attempt.source);
    match judge.function(case) {
        Some(function) => CaseToStep::Call(call(function)),
        None => CaseToStep::Input(case.stdin().to_owned()),
    }
}

impl<'a, 'e> Witness<'a, 'e> {
    /// One that may not `record` sees nothing.
    pub fn new(
        engine: &'a mut Requests<'e>,
        attempt: Attempt<'a>,
        judge: &'a Judge,
        case: &'a Case,
        may_record: bool,
    ) -> Witness<'a, 'e> {
        Witness {
            engine,
            attempt,
            judge,
            case,
            recording: (!may_record).then_some(None),
            signs: None,
        }
    }

    /// Of a mistake in a solver.
    pub fn sign(&mut self, sign: Sign) -> Option<Shown> {
        if self.signs.is_none() {
            let asked: &Asked = &self.case.expect.asked;
            self.signs = Some(signs::shown_by(self.recording()?, asked));
        }
        let (_, seen) = self.signs.iter().flatten().find(|it| it.0 == sign)?;
        Some(shown(seen.clone()))
    }

    pub fn usual(&mut self, mistake: Usual) -> Option<Shown> {
        let look: fn(&Run) -> Option<Seen> = match mistake {
            Usual::BaseValue => return self.base_value().map(shown),
            Usual::ResultDropped => {
                // If the source uses every result, a run has nothing to add.
                let source = self.attempt.language.syntax.read(self.attempt.source);
                flow::unused_results(&source).next()?;
                dropped::unused
            }
            Usual::NotCopied => saved::changed_afterwards,
            Usual::NoPop => |run| marks::first(run, &[Kind::Push]),
            Usual::MarkKept => |run| marks::first(run, &[Kind::Mark, Kind::Push, Kind::Choice]),
        };
        look(&Run::of(&Index::of(self.recording()?))).map(shown)
    }

    /// Only a right program can say what a base case should give.
    fn base_value(&mut self) -> Option<Seen> {
        let theirs = self.recording()?.clone();
        let index = Index::of(&theirs);
        let run = Run::of(&index);
        let suspect = base_value::suspect(&run)?;
        let right = self.record(self.attempt.solution())?;
        base_value::against(&run, suspect, &Run::of(&Index::of(&right)))
    }

    fn recording(&mut self) -> Option<&Recording> {
        if self.recording.is_none() {
            self.recording = Some(self.record(self.attempt));
        }
        self.recording.as_ref()?.as_ref()
    }

    fn record(&mut self, attempt: Attempt) -> Option<Recording> {
        let Attempt {
            exercise, language, ..
        } = attempt;
        let file = format!("{}.{}", exercise.name(), language.extension());
        let mut request = Request {
            limit: STEPS,
            time: TIME,
            ..Request::new(language, &file, attempt.source)
        };
        match case_to_step(attempt, self.judge, self.case) {
            CaseToStep::Call(call) => request.call = Some(call),
            CaseToStep::Input(input) => request.input = input.into_bytes(),
        }
        record(&mut self.engine.one_more(), &request).ok()
    }
}

fn shown(Seen { event, line, what }: Seen) -> Shown {
    Shown {
        event,
        line: line as usize,
        what,
    }
}
