//! N-queens, as one thing that a program may be meant to do: its board, and its first wrong step.

mod accepted;
mod calls;
mod fault;
mod find;
mod result;
mod search;
mod skipped;
mod source;
mod stale;
mod telling;

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::{Board, Fault, Hints};
use queens_words::{Message, msg};

pub struct Found {
    /// Or why none is drawn.
    pub board: Result<Board, Message>,
    pub fault: Option<Fault>,
    pub remark: Message,
    pub outcome: Outcome,
}

/// It is an error to name a variable that the program does not have.
pub fn review(
    index: &Index,
    _: &Meant,
    hints: &Hints,
    ended_badly: bool,
) -> Result<Found, Message> {
    let functions = calls::of_recursive_functions(index.recording);
    let mut found = Found {
        board: Err(Message::default()),
        fault: None,
        remark: Message::default(),
        outcome: Outcome::Unknown,
    };
    let searches = match find::searches(index.recording, &functions, hints)? {
        Ok(searches) => searches,
        Err(why) => {
            found.board = Err(why);
            return Ok(found);
        }
    };
    let mut shown = &searches[0];
    if ended_badly {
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
                (shown, found.fault, found.outcome) = (search, Some(fault), Outcome::Wrong);
            }
            Err(remark) => found.remark = remark,
        }
    }
    let same_size = searches.iter().filter(|search| search.n == shown.n);
    let mut changes: Vec<_> = same_size.flat_map(search::Search::changes).collect();
    changes.sort_by_key(|&(event, _)| event);
    found.board = Ok(Board {
        n: shown.n,
        variable: shown.variable(),
        origin: shown.origin,
        changes,
    });
    Ok(found)
}
