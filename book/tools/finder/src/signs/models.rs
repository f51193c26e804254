//! Whether a run could be that of a mistake whose answers it gives.
//!
//! Two searches may count alike and go differently. A program may try its squares in any order, so
//! only what no order changes is held against the mistake's models.

use crate::model::{Board, Change};
use crate::suspicions::Run;
use queens_solvers::board::Square;
use queens_solvers::mistakes::{Mistake, Model};
use queens_solvers::trace::Event;
use std::collections::BTreeSet;

/// Beyond the chessboard, some models find millions of boards.
const LARGEST: usize = 8;

/// The boards that a search came to.
#[derive(Default)]
struct Visited {
    solutions: BTreeSet<Vec<Square>>,
    /// The fewest queens among which two attacked each other.
    first_attack: Option<usize>,
    most: usize,
}

impl Visited {
    fn add(&mut self, n: usize, queens: Vec<Square>) {
        let attacks = |a: &Square, b: &Square| {
            a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
        };
        self.most = self.most.max(queens.len());
        let mut each = queens.iter().enumerate();
        if each.any(|(at, a)| queens[..at].iter().any(|b| attacks(a, b))) {
            self.first_attack = Some(queens.len().min(self.first_attack.unwrap_or(usize::MAX)));
        } else if queens.len() == n && queens.iter().all(|it| it.1 < n) {
            self.solutions.insert(queens);
        }
    }
}

/// `run` was asked for the `n` × `n` board, and `board` is its search, if that could be read.
pub fn may_be(run: &Run, board: Option<&Board>, n: usize, mistake: &Mistake) -> bool {
    let functions = &run.recording.functions;
    let has_searched =
        run.choices().next().is_some() || functions.iter().any(|it| it.is_recursive());
    let own = board.filter(|_| !run.recording.is_cut).map(visited);
    let is_like = |model: &Model| {
        let (mut its, mut searches) = (Visited::default(), false);
        model.for_each(n, |event, columns| match event {
            Event::Try { .. } => searches = true,
            Event::Call { row } => {
                its.add(n, columns.iter().copied().enumerate().take(row).collect())
            }
            _ => {}
        });
        let visits_alike = |own: &Visited| {
            // A search that counts in its loop is never seen to place the last queen.
            let would_show = its.first_attack.is_some_and(|it| it < n || own.most == n);
            own.solutions.len() <= its.solutions.len()
                && (own.first_attack.is_some() || !would_show)
        };
        (searches || !has_searched) && own.as_ref().is_none_or(visits_alike)
    };
    n > LARGEST || mistake.models().iter().any(is_like)
}

fn visited(board: &Board) -> Visited {
    let (mut visited, mut queens) = (Visited::default(), BTreeSet::new());
    for (_, change) in &board.changes {
        match *change {
            Change::Place(square) => {
                queens.insert(square);
                visited.add(board.n, queens.iter().copied().collect());
            }
            Change::Lift(square) => _ = queens.remove(&square),
            Change::Try(_) => {}
        }
    }
    visited
}
