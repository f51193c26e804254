//! What a Recording says about queens: the board, and the first wrong step.
//!
//! Nothing is matched against a catalogue of mistakes. The program's calls are
//! laid beside the true search, and the first place where they part is the fault.
//!
//! 1. `calls` gathers the calls of a recursive function, with what each could see.
//! 2. `source` lists the variables that might hold each call's queen.
//! 3. `search` reads the calls as a tree of boards, by one of those, and `size`
//!    says how large the board is.
//! 4. `find` picks the reading that fits best, if it is sure of one.
//! 5. `result` judges what the program printed. Only if that is wrong does `fault`
//!    blame a step: one that `accepted` an attacked square, or `skipped` a safe
//!    one, perhaps for a `stale` mark. `telling` finds its line.
//!
//! [`examine()`] records a program and reviews it, for the command and for a page.

mod accepted;
mod calls;
mod examine;
mod fault;
mod find;
mod result;
mod search;
mod size;
mod skipped;
mod source;
mod stale;
mod telling;

pub use examine::{Examined, examine, explanation};
use queens_recorder::{Ending, Recording};
use queens_solvers::board::Square;
use queens_words::{Lang, Message, msg};
use serde_json::{Value, json};

/// What the reader has told us.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// The variable that holds the queens. To name one is to say that this is N-queens.
    pub board: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// Or why none is drawn.
    pub board: Result<Board, Message>,
    pub fault: Option<Fault>,
    /// What was and was not judged, where there is a board and no fault.
    pub remark: Message,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub n: usize,
    pub variable: String,
    /// What the program calls its first column. Squares here count from 0 all the same.
    pub origin: usize,
    /// Each holds once that step of the run has been taken.
    pub changes: Vec<(usize, Change)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Try(Option<Square>),
    Place(Square),
    Lift(Square),
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: Kind,
    /// A position in the run.
    pub event: usize,
    pub line: Option<u32>,
    pub square: Option<Square>,
    pub attacker: Option<Square>,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    AttackAccepted,
    SafeSkipped,
    WrongResult,
    Crash,
    Endless,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Kind::AttackAccepted => "attack-accepted",
            Kind::SafeSkipped => "safe-skipped",
            Kind::WrongResult => "wrong-result",
            Kind::Crash => "crash",
            Kind::Endless => "endless",
        }
    }
}

/// It is an error to name a variable that the program does not have.
pub fn review(recording: &Recording, hints: &Hints) -> Result<Review, Message> {
    let functions = calls::of_recursive_functions(recording);
    let found = find::searches(recording, &functions, hints)?;
    let mut review = Review {
        board: Err(Message::default()),
        fault: bad_ending(recording),
        remark: Message::default(),
    };
    let searches = match found {
        Ok(searches) => searches,
        Err(why) => {
            return Ok(Review {
                board: Err(why),
                ..review
            });
        }
    };
    let mut shown = &searches[0];
    if review.fault.is_some() {
        shown = searches
            .iter()
            .max_by_key(|search| search.start())
            .unwrap_or(shown);
    } else {
        match fault::first(&searches) {
            Ok((search, mut fault)) => {
                if search.origin == 1 && fault.square.is_some() {
                    fault.message = msg!("review.from-one", fault = fault.message);
                }
                (shown, review.fault) = (search, Some(fault));
            }
            Err(remark) => review.remark = remark,
        }
    }
    let same_size = searches.iter().filter(|search| search.n == shown.n);
    let mut changes: Vec<_> = same_size.flat_map(search::Search::changes).collect();
    changes.sort_by_key(|&(event, _)| event);
    review.board = Ok(Board {
        n: shown.n,
        variable: shown.variable(),
        origin: shown.origin,
        changes,
    });
    Ok(review)
}

fn is_finished(recording: &Recording) -> bool {
    matches!(recording.ending, Ending::Finished { .. })
}

fn bad_ending(recording: &Recording) -> Option<Fault> {
    let (kind, what) = match &recording.ending {
        Ending::Finished { .. } | Ending::Stopped => return None,
        Ending::Crash { message, .. } => (Kind::Crash, msg!("review.crash", cause = message)),
        Ending::EndlessRecursion { .. } => (Kind::Endless, msg!("review.endless-recursion")),
        Ending::EndlessLoop { .. } => (Kind::Endless, msg!("review.endless-loop")),
    };
    let line = recording.ending.line();
    Some(Fault {
        kind,
        event: recording.order.len().saturating_sub(1),
        line,
        square: None,
        attacker: None,
        message: match line {
            Some(line) => msg!("review.at-line", line = line, what = what),
            None => what,
        },
    })
}

impl Review {
    /// For a page. A board's changes are flat triples: the steps since the last
    /// change, 0 to try, 1 to place or 2 to lift, and `row * n + col` or -1.
    pub fn json(&self, lang: Lang) -> Value {
        let say = |message| lang.words().say(message);
        let fault = self.fault.as_ref().map(|fault| {
            json!({
                "kind": fault.kind.id(),
                "event": fault.event,
                "line": fault.line,
                "square": fault.square,
                "attacker": fault.attacker,
                "message": say(&fault.message),
            })
        });
        json!({
            "board": self.board.as_ref().ok().map(Board::json),
            "no_board": self.board.as_ref().err().map(say),
            "fault": fault,
            "remark": say(&self.remark),
        })
    }
}

impl Board {
    fn json(&self) -> Value {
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
        let changes: Vec<i64> = self.changes.iter().flat_map(triple).collect();
        json!({ "n": self.n, "variable": self.variable, "origin": self.origin, "changes": changes })
    }
}
