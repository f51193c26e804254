//! Puts the answers and the run of the failing case together, to find where it goes wrong and why.

use super::Checker;
use super::witness::Witness;
use crate::harness::Ending;
use crate::verdict::Cause;
use queens_boards::diagnosis::{self, Asked, Context, Diagnosis, Observation, Scope, Watched};
use queens_exercises::judge::{Case, mistakes};
use queens_finder::Fault;
use queens_finder::index::Index;

#[derive(Default)]
pub struct Findings {
    pub diagnosis: Diagnosis,
    pub causes: Vec<Cause>,
    pub fault: Option<Fault>,
    /// The line of the loop that it was going round when it was stopped.
    pub stuck_on: Option<u32>,
}

impl Checker<'_> {
    /// Records case `at`. `endings` and `seen` are of all the cases that were run.
    pub(super) fn watch(
        &mut self,
        endings: &[Ending],
        at: usize,
        seen: &[Observation],
    ) -> Findings {
        let (case, ending) = (&self.judge.cases[at], &endings[at]);
        // The run of a search is read on its board, and seldom needs the solution's.
        if ending.answer().is_some() && self.board_searched(case).is_none() {
            self.prepare_solution(case);
        }
        let Some(recording) = self.record_failure(case, ending) else {
            return self.unwatched(seen, &Watched::MISSED);
        };
        let index = Index::of(&recording);
        let mut witness = Witness::new(&index, &case.expect.asked, self.board_searched(case));
        let solution = (self.attempt.language).outline(self.attempt.solution().source);
        if witness.wants_solution(!solution.lacks_recursion())
            && let Some(solution) = self.record_solution(case)
        {
            witness.compare(solution);
        }

        let watched = Watched {
            signs: witness.signs(),
            bears_out: &|mistake| Some(witness.bears_out(mistake)),
        };
        let diagnosis = self.diagnose(seen, &watched);
        let mut causes = Vec::new();
        if let Some(answer) = ending.answer() {
            let answers = Vec::from_iter(endings.iter().map(Ending::answer));
            let own = mistakes::by_answers(&self.judge.cases, &answers, at).into_iter();
            causes.extend(own.filter_map(|it| witness.own(it)));
            let usual = mistakes::suspected(case, answer).into_iter();
            causes.extend(usual.filter_map(|it| witness.usual(it)));
        }
        let is_stuck = ending.is_out_of_time() && witness.fault.is_none();
        Findings {
            // A value of the wrong kind is no answer that a mistake could be told by.
            diagnosis: match ending {
                Ending::Misfit(_) => Diagnosis::default(),
                _ => diagnosis,
            },
            causes,
            fault: witness.fault,
            stuck_on: recording.ending.line().filter(|_| is_stuck),
        }
    }

    /// For a case that has no Recording.
    pub(super) fn unwatched(&self, seen: &[Observation], watched: &Watched) -> Findings {
        Findings {
            diagnosis: self.diagnose(seen, watched),
            ..Findings::default()
        }
    }

    fn diagnose(&self, seen: &[Observation], watched: &Watched) -> Diagnosis {
        let context = Context {
            scope: self.judge.scope,
            language: Some(self.attempt.language),
            source: Some(self.attempt.source),
        };
        diagnosis::diagnose_with(seen, context, watched)
    }

    /// Its size, if the case is one call that is to search the whole of a board.
    pub(super) fn board_searched(&self, case: &Case) -> Option<usize> {
        let is_search = !matches!(self.judge.scope, Scope::Other | Scope::Totals);
        match case.expect.asked {
            Asked::Size(n @ 1..) if is_search && !self.judge.is_program() => Some(n),
            _ => None,
        }
    }
}
