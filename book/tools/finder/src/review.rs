//! Puts the stages together.

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::{Board, Fault, Hints};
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
    let ending = faults::ending::fault(recording);
    let queens = queens::review(&index, meant, hints)?;
    let compared = faults::compare(&index, meant);

    // What the reader says is right outweighs what we took the program for.
    let is_right = compared.outcome == Outcome::Right;
    let queens_fault = queens.fault.filter(|_| !is_right);
    let mut fault = ending.or(queens_fault).or(compared.fault);
    if let Some(fault) = fault.as_mut().filter(|it| it.call.is_none()) {
        let call = index.call_at(fault.event);
        fault.call = (call.filter(|&it| !index.is_top_level(it))).map(|it| index.shown(it));
    }
    let outcome = match compared.outcome {
        _ if fault.is_some() || matches!(meant, Meant::Wrong) => Outcome::Wrong,
        Outcome::Unknown => queens.outcome,
        known => known,
    };
    Ok(Review {
        board: queens.board,
        may_be_queens: queens.may_be.filter(|_| !is_right),
        outcome,
        remark: Message::joined(msg!("diagnosis.space"), [queens.remark, compared.remark]),
        suspicions: suspicions::find(&index, outcome),
        questions: (outcome != Outcome::Right)
            .then(|| Questions::of(&index, fault.as_ref().map(|it| it.event))),
        fault,
    })
}
