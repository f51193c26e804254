//! What was found, as a page gets it.

use crate::index::ShownCall;
use crate::meant::Outcome;
use crate::model::{Board, Change, Fault};
use crate::questions::QuestionsJson;
use crate::review::Review;
use crate::suspicions::SuspicionJson;
use queens_solvers::board::Square;
use queens_words::Catalogue;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ReviewJson {
    board: Option<SearchedBoardJson>,
    /// Why there is no board, if the reader has asked for one.
    no_board: Option<String>,
    /// The size to ask about, if it may be N-queens.
    may_be_queens: Option<usize>,
    outcome: Outcome,
    fault: Option<FaultJson>,
    remark: String,
    suspicions: Vec<SuspicionJson>,
    questions: Option<QuestionsJson>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FaultJson {
    kind: &'static str,
    /// A position in the run.
    event: usize,
    line: Option<u32>,
    square: Option<Square>,
    attacker: Option<Square>,
    call: Option<ShownCall>,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SearchedBoardJson {
    n: usize,
    variable: String,
    origin: usize,
    /// Flat triples: the steps since the last change, 0 to try, 1 to place or 2 to lift,
    /// and `row * n + col` or -1.
    changes: Vec<i64>,
}

impl Review {
    pub fn json(&self, words: &Catalogue) -> ReviewJson {
        ReviewJson {
            board: self.board.as_ref().ok().map(Board::json),
            no_board: (self.board.as_ref().err().map(|why| words.say(why)))
                .filter(|why| !why.is_empty()),
            may_be_queens: self.may_be_queens,
            fault: self.fault.as_ref().map(|fault| fault.json(words)),
            outcome: self.outcome,
            remark: words.say(&self.remark),
            suspicions: self.suspicions.iter().map(|it| it.json(words)).collect(),
            questions: self.questions.as_ref().and_then(|it| it.json(words)),
        }
    }
}

impl Fault {
    pub fn json(&self, words: &Catalogue) -> FaultJson {
        FaultJson {
            kind: self.kind.id(),
            event: self.event,
            line: self.line,
            square: self.square,
            attacker: self.attacker,
            call: self.call.clone(),
            message: words.say(&self.message),
        }
    }
}

impl Board {
    fn json(&self) -> SearchedBoardJson {
        let mut before = 0;
        let triple = |&(event, change): &(usize, Change)| {
            let (what, square) = match change {
                Change::Try(square) => (0, square),
                Change::Place(square) => (1, Some(square)),
                Change::Lift(square) => (2, Some(square)),
            };
            let gap = event - std::mem::replace(&mut before, event);
            [
                gap as i64,
                what,
                square.map_or(-1, |(row, col)| (row * self.n + col) as i64),
            ]
        };
        SearchedBoardJson {
            n: self.n,
            variable: self.variable.clone(),
            origin: self.origin,
            changes: self.changes.iter().flat_map(triple).collect(),
        }
    }
}
