//! The board and the first wrong step of a program that makes [`Attempts`], and no tree.
//!
//! Nothing in such a run says which boards were taken for solutions. So we look for something
//! that happened in just as many attempts as the answer has solutions, and blame no step without it.

use super::answer::Answer;
use super::attempts::{Attempt, Attempts, Shape};
use super::search::attacker;
use super::skipped::LARGEST_LISTED;
use super::source::height;
use super::telling::place;
use crate::model::{Board, Change, Fault, Kind};
use crate::suspicions::run::{Run, Stop};
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg};
use std::collections::{BTreeSet, HashMap};

pub struct Loops<'r> {
    run: &'r Run<'r>,
    attempts: Attempts,
    n: usize,
    /// Unless its answer is wrong, a program may leave its loops when it has enough.
    may_stop: bool,
    /// Positions among the attempts, if it is known which were taken.
    taken: Option<BTreeSet<usize>>,
}

fn queens(columns: &[usize]) -> Vec<Square> {
    columns.iter().copied().enumerate().collect()
}

impl<'r> Loops<'r> {
    pub fn of(run: &'r Run<'r>, attempts: Attempts, answer: &Answer) -> Loops<'r> {
        let mut loops = Loops {
            run,
            attempts,
            n: answer.n,
            may_stop: !answer.is_wrong(),
            taken: None,
        };
        loops.taken = loops.find_taken(answer.total.unwrap_or(answer.boards() as u64));
        loops
    }

    fn sees_all(&self) -> bool {
        let recording = self.run.recording;
        !recording.is_cut && self.run.steps == recording.order.len()
    }

    fn full(&self) -> impl Iterator<Item = (usize, &Attempt)> {
        let all = self.attempts.all.iter().enumerate();
        all.filter(|it| it.1.columns.len() == self.n)
    }

    /// The full boards at which a count or a list grew by one, something was printed, or a check said so.
    fn tallies(&self) -> Vec<BTreeSet<usize>> {
        let (run, all) = (self.run, &self.attempts.all);
        if let Shape::Checked = self.attempts.shape {
            let saying = |said| {
                let full = self
                    .full()
                    .filter(|it| it.1.decided.is_some_and(|it| it.1 == said));
                full.map(|it| it.0).collect()
            };
            return vec![saying(true), saying(false)];
        }
        let full_at = |step: usize| {
            let at = all.partition_point(|it| it.start < step).checked_sub(1)?;
            (step <= all[at].end && all[at].columns.len() == self.n).then_some(at)
        };
        let mut grown = HashMap::new();
        for write in run.writes.iter().filter(|it| it.since <= all[0].start) {
            let [before, after] = [write.before, write.after].map(|it| height(run.value(it)));
            let has_grown = before.is_some_and(|it| it.checked_add(1) == after);
            if let Some(at) = full_at(write.step) {
                let (boards, is_tally) =
                    grown.entry(write.place).or_insert((BTreeSet::new(), true));
                *is_tally &= has_grown && boards.insert(at);
            }
        }
        let mut tallies = Vec::from_iter(grown.into_values().filter(|it| it.1).map(|it| it.0));
        tallies.push(
            run.index
                .pieces
                .iter()
                .filter_map(|it| full_at(it.step))
                .collect(),
        );
        tallies.retain(|it| !it.is_empty());
        if tallies.is_empty() {
            tallies.push(BTreeSet::new());
        }
        tallies
    }

    /// In part of a run, any tally may be the answer's that does not count every board.
    fn find_taken(&self, count: u64) -> Option<BTreeSet<usize>> {
        let boards = self.full().count();
        let fits = |tally: &BTreeSet<usize>| match self.sees_all() {
            true => tally.len() as u64 == count,
            false => (1..boards).contains(&tally.len()) && tally.len() as u64 <= count,
        };
        let mut fitting = BTreeSet::from_iter(self.tallies().into_iter().filter(fits));
        fitting.pop_first().filter(|_| fitting.is_empty())
    }

    /// A row's loop tries its square, and the loops round it have placed theirs.
    pub fn board(&self) -> Board {
        let (all, is_nested) = (
            &self.attempts.all,
            matches!(self.attempts.shape, Shape::Nested(_)),
        );
        let (mut changes, mut standing) = (Vec::new(), Vec::new());
        let mut show = |step: usize, mut placed: Vec<Square>, tried: Option<Square>| {
            placed.retain(|it| it.1 < self.n);
            let lifted = standing.iter().filter(|it| !placed.contains(it));
            changes.extend(lifted.map(|&it| (step, Change::Lift(it))));
            let added = placed.iter().filter(|it| !standing.contains(*it));
            changes.extend(added.map(|&it| (step, Change::Place(it))));
            changes.push((step, Change::Try(tried.filter(|it| it.1 < self.n))));
            standing = placed;
        };
        for (at, attempt) in all.iter().enumerate() {
            let mut placed = queens(&attempt.columns);
            let tried = placed.pop_if(|_| is_nested);
            show(attempt.start, placed, tried);
            let is_taken = self.taken.as_ref().is_some_and(|it| it.contains(&at));
            if let Some((stop, _)) = attempt.decided.filter(|_| is_taken && is_nested) {
                show(stop.event + 1, queens(&attempt.columns), None);
            }
        }
        let end = all.iter().map(|it| it.end).max().unwrap_or(0);
        show(end + 1, Vec::new(), None);
        changes.retain(|it| it.0 < self.run.recording.order.len());
        Board {
            n: self.n,
            variable: self.attempts.variable.clone(),
            origin: self.attempts.origin,
            changes,
        }
    }

    /// The earlier of the first board that it wrongly took, and the first solution that it lost.
    pub fn first_wrong(&self) -> Option<Fault> {
        let taken = self.taken.as_ref()?;
        let accepted = taken.iter().find_map(|&at| self.accepted(at, taken));
        let both = accepted.into_iter().chain(self.lost(taken));
        let mut fault = both.min_by_key(|it| it.event)?;
        if self.attempts.origin == 1 {
            fault.message = msg!("review.from-one", fault = fault.message);
        }
        Some(fault)
    }

    fn named(&self, (row, col): Square) -> String {
        let origin = self.attempts.origin;
        format!("({}, {})", row + origin, col + origin)
    }

    fn accepted(&self, at: usize, taken: &BTreeSet<usize>) -> Option<Fault> {
        let (all, n) = (&self.attempts.all, self.n);
        let board = queens(&all[at].columns);
        let by = |row: usize| attacker(&board[..row], board[row]).map(|it| it.0);
        let row = (0..n).find(|&row| by(row).is_some() || board[row].1 >= n)?;
        // It checks late if it ever refuses a board only for a clash among the rows above.
        let checks_late = self.full().any(|(at, it)| {
            let board = queens(&it.columns);
            let is_attacked = |row: usize| attacker(&board[..row], board[row]).is_some();
            !taken.contains(&at) && !is_attacked(n - 1) && (1..n).any(is_attacked)
        });
        let on_the_way = |count| {
            all[..=at]
                .iter()
                .rfind(|it| it.columns.len() == count)?
                .decided
        };
        let (stop, _) = (if checks_late { n } else { row + 1 }..=n).find_map(on_the_way)?;
        let (place, square) = (place(Some(stop.line), 0), self.named(board[row]));
        let (kind, message) = match by(row).map(|it| self.named(it)) {
            Some(attacker) => (
                Kind::AttackAccepted,
                msg!(
                    "review.accepted",
                    place = place,
                    square = square,
                    attacker = attacker
                ),
            ),
            None => (
                Kind::WrongResult,
                msg!("review.off-board", place = place, square = square, n = n),
            ),
        };
        Some(Fault {
            attacker: by(row),
            ..fault(kind, stop, Some(board[row]), message)
        })
    }

    fn lost(&self, taken: &BTreeSet<usize>) -> Option<Fault> {
        let (all, n) = (&self.attempts.all, self.n);
        let positions: HashMap<&[usize], usize> =
            (all.iter().enumerate().map(|(at, it)| (&it.columns[..], at))).collect();
        let outcome = |attempt: &Attempt| attempt.decided.map(|(stop, held)| (stop.line, held));
        let solutions = Vec::from_iter(Solutions::new(n).take(if n <= LARGEST_LISTED {
            usize::MAX
        } else {
            0
        }));
        let refused = self
            .full()
            .filter(|(at, it)| !taken.contains(at) && !solutions.contains(&it.columns));
        let refusals = BTreeSet::from_iter(refused.filter_map(|it| outcome(it.1)));
        let mut faults = Vec::new();
        for solution in &solutions {
            let furthest = (1..=n)
                .rev()
                .find_map(|count| positions.get(&solution[..count]));
            let furthest = furthest.map(|&at| (at, &all[at]));
            match furthest.filter(|it| it.1.columns.len() == n) {
                Some((at, attempt)) if taken.contains(&at) || attempt.end >= self.run.steps => {}
                // If it went another way than any wrong board, it may have been taken where we did not look.
                Some((_, attempt)) if !refusals.contains(&outcome(attempt)?) => return None,
                Some((_, attempt)) => {
                    let stop = attempt.decided?.0;
                    let squares =
                        Vec::from_iter(queens(solution).into_iter().map(|it| self.named(it)));
                    let message = msg!(
                        "review.refused",
                        squares = squares.join(", "),
                        line = stop.line
                    );
                    faults.push(fault(Kind::SafeSkipped, stop, None, message));
                }
                None => faults.extend(self.left(solution, furthest.map(|it| it.1))),
            }
        }
        faults.into_iter().min_by_key(|it| it.event)
    }

    /// Where nested loops left the way to a solution, which they followed as far as this attempt.
    fn left(&self, solution: &[usize], furthest: Option<&Attempt>) -> Option<Fault> {
        let Shape::Nested(heads) = &self.attempts.shape else {
            return None;
        };
        let (first, steps) = (&self.attempts.all[0], self.run.steps);
        let (row, call, start, end) = furthest.map_or((0, first.call, 0, steps), |it| {
            (it.columns.len(), it.call, it.start, it.end)
        });
        if end >= steps && !self.sees_all() {
            return None;
        }
        let tests = self.run.tests_of(call, start, end);
        let (row, stop, why) = match tests.filter(|it| it.stop.line == heads[row]).last() {
            Some(last) if last.held && self.may_stop => return None,
            Some(last) => (
                row,
                last.stop,
                msg!("review.why.not-tried", line = heads[row]),
            ),
            None => {
                let stop = furthest?.decided?.0;
                let place = place(Some(stop.line), 0);
                (row - 1, stop, msg!("review.why.turned-down", place = place))
            }
        };
        let square = (row, solution[row]);
        let message = msg!("review.skipped", square = self.named(square), why = why);
        Some(fault(Kind::SafeSkipped, stop, Some(square), message))
    }
}

fn fault(kind: Kind, stop: Stop, square: Option<Square>, message: Message) -> Fault {
    Fault {
        kind,
        event: stop.event,
        line: Some(stop.line),
        square,
        attacker: None,
        call: None,
        message,
    }
}
