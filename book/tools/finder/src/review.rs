//! Puts the stages together.

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::{Board, Fault, Hints, Kind};
use crate::questions::Questions;
use crate::suspicions::{self, Suspicion};
use crate::{faults, queens};
use queens_recorder::Recording;
use queens_words::{Message, msg};

#[derive(Clone, Debug)]
pub struct Review {
    /// Or why none is drawn, which is empty unless the reader has asked for one.
    pub board: Result<Board, Message>,
    /// The size at which it may be N-queens, if there is more to say once the reader confirms that.
    pub may_be_queens: Option<usize>,
    pub outcome: Outcome,
    pub fault: Option<Fault>,
    /// What was and was not judged.
    pub remark: Message,
    pub suspicions: Vec<Suspicion>,
    /// There are none if the answer is known to be right.
    pub questions: Option<Questions>,
}

/// It is an error to name a variable that the program does not have.
pub fn review(recording: &Recording, meant: &Meant, hints: &Hints) -> Result<Review, Message> {
    let index = Index::of(recording);
    let found = faults::find(&index, meant);
    let queens = queens::review(&index, meant, hints)?;

    // A wrong step on the board says more than a wrong output, and less than any other fault.
    // What the reader says is right outweighs what we took the program for.
    let says_more = |_: &Fault| {
        found.outcome != Outcome::Right && found.fault.iter().all(|it| it.kind == Kind::WrongOutput)
    };
    let with_call = |mut fault: Fault| {
        let call = index
            .call_at(fault.event)
            .filter(|&it| !index.is_top_level(it));
        fault.call = fault.call.or(call.map(|it| index.shown(it)));
        fault
    };
    let fault = queens
        .fault
        .filter(says_more)
        .map(with_call)
        .or(found.fault);
    let outcome = match found.outcome {
        _ if fault.is_some() || matches!(meant, Meant::Wrong) => Outcome::Wrong,
        Outcome::Unknown => queens.outcome,
        known => known,
    };
    // The answer is judged once, and by the reader's word if there is one.
    let remark = match found.outcome {
        Outcome::Unknown => Message::joined(msg!("diagnosis.space"), [queens.remark, found.remark]),
        _ => found.remark,
    };
    let suspicions = suspicions::find(&index, meant, outcome);
    Ok(Review {
        board: queens.board,
        may_be_queens: queens.may_be.filter(|_| outcome != Outcome::Right),
        outcome,
        remark,
        questions: (outcome != Outcome::Right)
            .then(|| Questions::of(&index, fault.as_ref(), &suspicions)),
        suspicions,
        fault,
    })
}
