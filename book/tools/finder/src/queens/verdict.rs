//! What is said of one search and its answer.
//!
//! Right programs part from the true search too: they stop early, search half the board, or check
//! late. So a step is blamed only when the answer is wrong as well.

use super::accepted;
use super::answer::Answer;
use super::certainty::{self, Certainty};
use super::search::Search;
use super::skipped::Skips;
use crate::index::Index;
use crate::model::{Fault, Kind};
use queens_recorder::Recording;
use queens_solvers::symmetry;
use queens_words::{Message, msg};

/// Solutions that are images of each other are sorted out up to this size.
const LARGEST_CLASSED: usize = 10;

pub enum Verdict {
    Right,
    Wrong(Box<Fault>),
    /// It would be wrong, if it were meant for N-queens by the usual rules.
    WrongIfMeant,
    /// What can be said.
    Open(Message),
}

/// What a search shows, whatever its answer.
pub struct Steps<'s, 'a> {
    search: &'s Search<'a>,
    skips: Skips,
    accepted: Option<Fault>,
    /// Whether it began from the empty board and was the only one to, so that a square that it
    /// skipped was searched nowhere else.
    is_whole: bool,
}

impl<'s, 'a> Steps<'s, 'a> {
    pub fn of(index: &Index, search: &'s Search<'a>, is_whole: bool) -> Steps<'s, 'a> {
        Steps {
            search,
            skips: Skips::of(search),
            accepted: accepted::first(index, search),
            is_whole,
        }
    }

    pub fn certainty(&self, code: &[&str]) -> Certainty {
        certainty::of(self.search, &self.skips, self.accepted.is_some(), code)
    }

    /// The earlier of the first square that it wrongly took and the first that it wrongly left.
    fn first_wrong(&self, counts_stopping: bool) -> Option<Fault> {
        let skip = self
            .skips
            .first_harmful(counts_stopping)
            .filter(|_| self.is_whole);
        let both = self
            .accepted
            .clone()
            .into_iter()
            .chain(skip.map(|it| it.fault(self.search)));
        let mut fault = both.min_by_key(|fault| fault.event)?;
        if self.search.origin == 1 {
            fault.message = msg!("review.from-one", fault = fault.message);
        }
        let (n, width) = (self.search.n, self.search.extent.width());
        if !self.search.stated.contains_key(&n)
            && self.search.stated.contains_key(&width)
            && width == self.search.extent.depth
        {
            fault.message = msg!(
                "review.other-size",
                fault = fault.message,
                n = n,
                other = width
            );
        }
        Some(fault)
    }

    /// Whether it lost solutions, and its answer does not make them up: it found none, or it looked for
    /// more than one, and shows what it found.
    fn lacks_solutions(&self, answer: &Answer) -> bool {
        let (reached, shown) = (self.skips.reached, answer.right_boards);
        let finds_none = reached + shown == 0 && !self.search.calls.recording.is_cut;
        let has_lost = self.skips.first_harmful(finds_none).is_some();
        let wants_all = reached > 1 || reached == 1 && self.skips.stopped_at.is_none();
        self.is_whole && has_lost && (finds_none || wants_all && shown == reached)
    }
}

/// `is_told` is whether the reader has said that it is N-queens. If not, `is_sure` is whether the
/// run and the code have.
pub fn of(
    recording: &Recording,
    steps: Option<&Steps>,
    answer: &Answer,
    is_told: bool,
    is_sure: bool,
) -> Verdict {
    if answer.is_right() {
        return Verdict::Right;
    } else if !answer.is_wrong() && !steps.is_some_and(|it| it.lacks_solutions(answer)) {
        return Verdict::Open(match (answer.right_boards, answer.solutions()) {
            (count @ 1.., Some(solutions)) => msg!(
                "review.remark.some",
                count = count,
                solutions = solutions,
                n = answer.n
            ),
            _ => msg!("review.remark.unsure"),
        });
    }
    let counts_stopping = is_told && answer.wrong_total().is_some();
    let step = steps.and_then(|it| {
        it.first_wrong(false)
            .or_else(|| it.first_wrong(counts_stopping))
    });
    if let Some((total, solutions)) = answer.wrong_total()
        && step.is_none()
        && !is_told
        && is_of_classes(answer)
    {
        return Verdict::Open(msg!(
            "review.remark.classes",
            total = total,
            solutions = solutions
        ));
    }
    // After a right search, a board may be a picture of work in progress, and a number a best score.
    let is_one_each = steps.is_none_or(|it| it.skips.reached == answer.boards());
    if step.is_none() && answer.wrong_total().is_none() && !is_one_each {
        return Verdict::Open(msg!("review.remark.unsure"));
    }
    let is_uncopied = is_one_each && answer.is_one_board;
    if !(is_told || is_sure && (step.is_some() || is_uncopied)) {
        return Verdict::WrongIfMeant;
    }
    Verdict::Wrong(Box::new(step.unwrap_or_else(|| Fault {
        kind: Kind::WrongResult,
        event: recording.order.len().saturating_sub(1),
        line: None,
        square: None,
        attacker: None,
        call: None,
        message: wrong_answer(steps, answer),
    })))
}

/// Whether all that is wrong is a total which counts a solution and its images as one.
fn is_of_classes(answer: &Answer) -> bool {
    let is_it = |total| total > 1 && total == symmetry::count_classes(answer.n);
    answer.n <= LARGEST_CLASSED
        && answer.wrong_boards + answer.repeated_boards == 0
        && answer.wrong_total().is_some_and(|it| is_it(it.0))
}

/// For a wrong answer that no step of the search accounts for.
fn wrong_answer(steps: Option<&Steps>, answer: &Answer) -> Message {
    let n = answer.n;
    let what = match answer.wrong_total() {
        Some((total, solutions)) => msg!(
            "review.result.total",
            total = total,
            n = n,
            solutions = solutions
        ),
        None if answer.right_boards == 0 => msg!("review.result.no-board", n = n),
        None if answer.wrong_boards > 0 => {
            msg!("review.result.boards", count = answer.wrong_boards)
        }
        None => msg!("review.result.repeated", count = answer.repeated_boards),
    };
    let skips = steps.filter(|it| it.is_whole).map(|it| &it.skips);
    let found_all =
        skips.is_some_and(|it| it.reached > 0 && Some(it.reached as u64) == answer.solutions());
    let hint = match skips {
        _ if is_of_classes(answer) => msg!("review.result.classes"),
        Some(skips) if skips.is_halved => msg!("review.result.halved", count = skips.reached),
        _ if !found_all => Message::default(),
        _ if answer.wrong_total().is_some() => msg!("review.result.counting"),
        _ if answer.is_one_board => msg!("review.result.copying"),
        _ => msg!("review.result.saving"),
    };
    Message::joined(msg!("diagnosis.space"), [what, hint])
}
