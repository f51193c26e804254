//! What the run of the failing case proves, and which mistakes it bears out.
//!
//! The finder says where the run first goes wrong. The answers only suggest a mistake: it is named
//! if the run shows its sign, or else gives its answer and goes as it would.

use crate::verdict::Cause;
use queens_boards::diagnosis::{Asked, Shown};
use queens_exercises::judge::mistakes::Own;
use queens_exercises::judge::{Usual, Way};
use queens_finder::index::{CallId, End, Index};
use queens_finder::signs::{self, results};
use queens_finder::suspicions::marks::{self, Kind as Change};
use queens_finder::suspicions::{Run, Seen, base_value, dropped, saved};
use queens_finder::{Board, Fault, Hints, Kind, Meant, review};
use queens_recorder::{Ending, Recording};
use queens_solvers::mistakes::Mistake;
use queens_solvers::mistakes::clues::{Sign, Symptom};

pub struct Witness<'a> {
    run: Run<'a>,
    asked: &'a Asked,
    /// Of a search for queens, if it could be read.
    board: Option<Board>,
    solution: Option<Box<Recording>>,
    /// Where the run first goes wrong. A wrong answer or a crash is not one, since the verdict has those.
    pub fault: Option<Fault>,
}

impl<'a> Witness<'a> {
    /// `queens` is the size of the board, if the program is to search the whole of one.
    pub fn new(index: &'a Index<'a>, asked: &'a Asked, queens: Option<usize>) -> Witness<'a> {
        let meant = queens.map_or(Meant::Wrong, Meant::Queens);
        let found = review(index.recording, &meant, &Hints::default()).ok();
        let (board, fault) = found.map(|it| (it.board.ok(), it.fault)).unzip();
        let run = Run::of(index);
        let is_news = |it: &Fault| match it.kind {
            Kind::AttackAccepted | Kind::SafeSkipped => queens.is_some(),
            kind => matches!(kind, Kind::Endless | Kind::MissingReturn),
        };
        let fault = fault.flatten().filter(is_news);
        Witness {
            run,
            asked,
            board: board.flatten().filter(|_| queens.is_some()),
            solution: None,
            fault,
        }
    }

    /// Whether the solution's run could add anything. Of one call beside another, it could only
    /// say that their answers differ.
    pub fn wants_solution(&self, solution_recurses: bool) -> bool {
        let index = self.run.index;
        let calls = (0..index.calls.len()).filter(|&it| !index.is_top_level(it));
        let has_ended = !matches!(
            self.run.recording.ending,
            Ending::EndlessRecursion { .. } | Ending::EndlessLoop { .. } | Ending::Stopped { .. }
        );
        self.fault.is_none() && has_ended && (solution_recurses || calls.count() > 1)
    }

    pub fn compare(&mut self, solution: Recording) {
        let meant = Meant::Like(Box::new(solution));
        let found = review(self.run.recording, &meant, &Hints::default());
        let Meant::Like(solution) = meant else { return };
        self.fault = (found.ok().and_then(|it| it.fault)).filter(|it| match it.kind {
            Kind::WrongCall => self.is_to_blame(it, &solution),
            kind => kind == Kind::MissingReturn,
        });
        self.solution = Some(solution);
    }

    /// Two authors may split one job in different ways, and both be right. So the calls that a call
    /// makes are blamed only in a recursion that is declared like the solution's. Elsewhere only its
    /// own answer is, and that of the first call only if all that it called could be compared.
    fn is_to_blame(&self, fault: &Fault, solution: &Recording) -> bool {
        let index = self.run.index;
        let Some(id) = (fault.call.as_ref()).and_then(|it| index.call_at(it.first)) else {
            return false;
        };
        let is_declared_alike = |&call: &CallId| {
            let own = &self.run.recording.functions[self.run.call(call).function];
            solution.functions.iter().any(|it| {
                it.parameters.len() == own.parameters.len()
                    && (it.name == own.name || (it.is_recursive() && own.is_recursive()))
            })
        };
        let call = self.run.call(id);
        let is_first = call.parent.is_none_or(|it| index.is_top_level(it));
        let is_compared = !call.children.is_empty() && call.children.iter().all(is_declared_alike);
        (self.run.owners[id].is_some() && is_declared_alike(&id))
            || (fault.event == call.last && (!is_first || is_compared))
    }

    /// Whether a recursion ran, and the fault is in none of its calls.
    fn is_outside_recursion(&self, fault: &Fault) -> bool {
        let call = (fault.call.as_ref()).and_then(|it| self.run.index.call_at(it.first));
        self.run.recursive_calls().next().is_some()
            && call.is_none_or(|it| self.run.owners[it].is_none())
    }

    /// Of the mistakes of a solver.
    pub fn signs(&self) -> Vec<(Sign, Shown)> {
        let signs = signs::shown_by(&self.run, self.asked).into_iter();
        signs.map(|(sign, seen)| (sign, shown(seen))).collect()
    }

    /// Of a solver's mistake that would have ended as the run did.
    pub fn bears_out(&self, mistake: &Mistake) -> bool {
        match (&self.run.recording.ending, self.asked) {
            (Ending::Finished { .. }, &Asked::Size(n)) => {
                signs::may_be(&self.run, self.board.as_ref(), n, mistake)
            }
            // Its rounds did not repeat, but some call may have been in a loop.
            (Ending::Stopped { line: None }, _)
                if mistake.clues.symptom == Some(Symptom::OutOfTime) =>
            {
                let run = &self.run;
                let mut waiting =
                    (0..run.owners.len()).filter(|&it| run.call(it).end == End::Unfinished);
                waiting.any(|it| run.text.loop_round(run.last_stop(it).line, 0).is_some())
            }
            _ => true,
        }
    }

    /// Of an exercise's own mistake, whose answers the program gives.
    pub fn own(&self, mistake: Own) -> Option<Cause> {
        let goes_so = mistake.way.is_none_or(|way| match way {
            Way::ListsInOrder => results::lists_in_order(&self.run),
            Way::ListsOwnItemFirst => results::lists_own_item_first(&self.run),
            Way::HandsOn => results::hands_on(&self.run),
            Way::AddsUp => results::adds_up(&self.run),
            Way::ReplacesNode => results::replaces_node(&self.run),
        });
        let is_elsewhere = self.fault.iter().any(|it| self.is_outside_recursion(it));
        (goes_so && !is_elsewhere).then_some(Cause {
            words: mistake.words,
            shown: None,
        })
    }

    pub fn usual(&self, mistake: Usual) -> Option<Cause> {
        let run = &self.run;
        let seen = match mistake {
            Usual::BaseValue => {
                let solution = Index::of(self.solution.as_deref()?);
                base_value::against(run, base_value::suspect(run)?, &Run::of(&solution))
            }
            Usual::ResultDropped => dropped::unused(run),
            Usual::NotCopied => saved::changed_afterwards(run),
            Usual::NoPop => marks::first(run, &[Change::Push]),
            Usual::MarkKept => marks::first(run, &[Change::Mark, Change::Push, Change::Choice]),
        };
        Some(Cause::usual(mistake, shown(seen?)))
    }
}

fn shown(Seen { event, line, what }: Seen) -> Shown {
    Shown {
        event,
        line: line as usize,
        what,
    }
}
