//! What a run proves to be wrong, whatever the program is for.

pub mod ending;

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::{Fault, Kind};
use queens_recorder::Recording;
use queens_words::{Message, msg};

/// How a run compares with what was meant.
pub struct Compared {
    pub outcome: Outcome,
    pub fault: Option<Fault>,
    pub remark: Message,
}

fn answer(recording: &Recording) -> String {
    let result = recording.answer();
    result.unwrap_or_else(|| recording.output.clone())
}

pub fn compare(index: &Index, meant: &Meant) -> Compared {
    let recording = index.recording;
    let expected = match meant {
        Meant::Output(text) => Some(text.clone()),
        Meant::Like(right) => Some(answer(right)),
        _ => None,
    };
    let outcome = match expected.filter(|_| recording.is_finished()) {
        Some(it)
            if it
                .split_whitespace()
                .eq(answer(recording).split_whitespace()) =>
        {
            Outcome::Right
        }
        Some(_) => Outcome::Wrong,
        None => Outcome::Unknown,
    };
    let fault = (outcome == Outcome::Wrong).then(|| Fault {
        kind: Kind::WrongOutput,
        event: recording.order.len() - 1,
        line: None,
        square: None,
        attacker: None,
        call: None,
        message: msg!("meant.differs"),
    });
    Compared {
        outcome,
        fault,
        remark: Message::default(),
    }
}
