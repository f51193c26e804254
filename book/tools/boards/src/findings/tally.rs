//! A program's boards and total for one size, against the true solutions.

use super::verdict::BoardVerdict;
use crate::reader::{self, Board, LARGEST_COUNTED, Total};
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg};
use std::collections::{BTreeMap, HashMap};

const MOST_MISSING_NAMED: usize = 100;
/// Luogu's problem P1219 asks for the first three solutions, and then the total.
const SAMPLE: usize = 3;

/// Whether the input is meant to hold every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    All,
    Some,
}

/// Boards are given by their place in the input, from 0.
#[derive(Debug, Default)]
pub struct Tally {
    pub n: usize,
    pub boards: Vec<usize>,
    pub wrong: Vec<usize>,
    /// A solution met again, and where it came first.
    pub repeated: Vec<(usize, usize)>,
    /// What the input says the total is.
    pub total: Option<u64>,
    /// Where it says so, or 0 if it says nothing at all.
    pub total_line: usize,
    /// What it truly is, unless the board is too large to count.
    pub solutions: Option<u64>,
    /// The first few solutions that are not in the input.
    pub missing: Vec<Vec<usize>>,
    /// Whether a missing solution is a fault.
    pub expects_all: bool,
    /// `--expect` was not given.
    pub inferred: bool,
}

/// One tally for each size that has a board or a total.
pub fn by_size(
    boards: &[Board],
    totals: &[Total],
    expect: Option<Expect>,
) -> Result<Vec<Tally>, Message> {
    let mut sizes: BTreeMap<usize, Tally> = BTreeMap::new();
    for (at, board) in boards.iter().enumerate() {
        sizes.entry(board.n).or_default().boards.push(at);
    }
    for total in totals {
        let tally = sizes.entry(total.n).or_default();
        (tally.total, tally.total_line) = (Some(total.count), total.line);
    }
    for (&n, tally) in &mut sizes {
        if n > LARGEST_COUNTED && (tally.boards.is_empty() || expect == Some(Expect::All)) {
            return Err(msg!(
                "check.too-big-to-count",
                n = n,
                limit = LARGEST_COUNTED
            ));
        }
        tally.n = n;
        tally.judge(boards, expect);
    }
    Ok(sizes.into_values().collect())
}

impl Tally {
    fn judge(&mut self, boards: &[Board], expect: Option<Expect>) {
        let mut seen = HashMap::new();
        for &at in &self.boards {
            if !BoardVerdict::of(&boards[at]).is_solution {
                self.wrong.push(at);
                continue;
            }
            let first = *seen.entry(&boards[at].queens[..]).or_insert(at);
            if first != at {
                self.repeated.push((at, first));
            }
        }
        self.inferred = expect.is_none();
        let Some(solutions) = reader::solutions(self.n) else {
            return;
        };
        self.solutions = Some(solutions);
        let place = |columns: &[usize]| {
            let queens: Vec<_> = columns.iter().copied().enumerate().collect();
            seen.get(&queens[..]).copied()
        };
        let wanted = MOST_MISSING_NAMED.min(self.missing_count() as usize);
        let missing = Solutions::new(self.n).filter(|columns| place(columns).is_none());
        self.missing = missing.take(wanted).collect();
        let is_opening = || {
            let first = Solutions::new(self.n).map(|columns| place(&columns));
            first
                .take(self.boards.len())
                .eq(self.boards.iter().copied().map(Some))
        };
        self.expects_all = match (expect, self.total) {
            (Some(expect), _) => expect == Expect::All,
            (None, Some(_)) if self.boards.is_empty() => false,
            (None, Some(total)) => {
                total != solutions
                    || !(self.boards.len() == 1 || self.boards.len() == SAMPLE && is_opening())
            }
            (None, None) => self.boards.len() as u64 * 2 > solutions && !is_opening(),
        };
    }

    /// How many different solutions the input holds.
    pub fn distinct(&self) -> usize {
        self.boards.len() - self.wrong.len() - self.repeated.len()
    }

    pub fn missing_count(&self) -> u64 {
        self.solutions
            .map_or(0, |solutions| solutions - self.distinct() as u64)
    }

    /// `None` if there is no total, or no way to tell.
    pub fn is_total_right(&self) -> Option<bool> {
        let total = self.total?;
        let too_few = (total < self.distinct() as u64).then_some(false);
        self.solutions
            .map(|solutions| total == solutions)
            .or(too_few)
    }

    /// Whether solutions are missing that should not be.
    pub fn lacks_some(&self) -> bool {
        self.expects_all && self.missing_count() > 0
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty()
            && self.repeated.is_empty()
            && self.is_total_right() != Some(false)
            && !self.lacks_some()
    }
}
