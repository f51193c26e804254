//! What a run proves to be wrong, whatever the program is for.
//!
//! - `values` and `text` say when two values, or two outputs, are the same to a reader.
//! - `endless` finds where a recursion should have stopped, and `ending` tells of any bad end.
//! - `answer` compares what the program printed or returned with what was meant.
//! - `against` lays its calls beside those of a right program.

mod against;
mod answer;
mod ending;
mod endless;
mod text;
mod values;

pub use ending::explanation;

use crate::index::{CallId, Index};
use crate::meant::{Meant, Outcome};
use crate::model::{Fault, Kind};
use against::Parting;
use queens_words::{Message, msg};

/// How a run compares with what was meant.
pub struct Found {
    pub outcome: Outcome,
    pub fault: Option<Fault>,
    pub remark: Message,
}

pub fn find(index: &Index, meant: &Meant) -> Found {
    let ending = ending::fault(index);
    let mut found = match meant {
        Meant::Output(expected) => answer::with_text(index, expected),
        Meant::Like(right) => like(index, &Index::of(right), ending.as_ref()),
        _ => Found::unknown(Message::default()),
    };
    if let Some(ending) = ending {
        let is_earlier = |it: &Fault| it.kind == Kind::WrongCall;
        match found.fault.as_ref().is_some_and(is_earlier) {
            true => found.remark = msg!("meant.later", ending = ending.message),
            false => found.fault = Some(ending),
        }
        found.outcome = Outcome::Wrong;
    }
    found
}

/// Two right programs may differ in many calls, so one is blamed only if the answer is wrong.
fn like(index: &Index, right: &Index, ending: Option<&Fault>) -> Found {
    let mut found = answer::with_run(index, right);
    if found.outcome == Outcome::Right || ending.is_some_and(|it| it.kind == Kind::MissingReturn) {
        return found;
    }
    let (own, is_finished) = (index.recording, index.recording.is_finished());
    let parting = against::parting(index, right);
    // Two authors seldom choose the same words. A changed copy has the original's.
    let is_changed_copy =
        matches!(parting, Parting::At(_)) && against::are_twins(own, right.recording);
    let is_worded = !is_changed_copy && answer::has_same_numbers(index, right);
    if let Some(fault) = found.fault.take_if(|_| is_worded) {
        found = Found::unknown(msg!("meant.worded", difference = fault.message));
    }
    let is_wrong = found.fault.is_some() || ending.is_some();
    let remark = match parting {
        Parting::At(fault) if is_wrong => {
            let answer = found.fault.replace(fault);
            answer.map(|it| msg!("meant.later", ending = it.message))
        }
        Parting::At(fault) if is_worded || !is_finished => {
            Some(msg!("meant.unproved", difference = fault.message))
        }
        Parting::TooDifferent(how) if is_wrong => {
            Some(sentences([msg!("meant.too-different"), how]))
        }
        Parting::Nowhere if is_wrong && is_finished => {
            Some(match own.is_cut || right.recording.is_cut {
                true => msg!("meant.cut"),
                false => msg!("meant.calls-agree"),
            })
        }
        _ => None,
    };
    found.remark = sentences([found.remark, remark.unwrap_or_default()]);
    found
}

impl Found {
    fn unknown(remark: Message) -> Found {
        Found {
            outcome: Outcome::Unknown,
            fault: None,
            remark,
        }
    }

    fn right(remark: Message) -> Found {
        Found {
            outcome: Outcome::Right,
            ..Found::unknown(remark)
        }
    }

    fn wrong(fault: Fault) -> Found {
        Found {
            outcome: Outcome::Wrong,
            fault: Some(fault),
            remark: Message::default(),
        }
    }
}

/// Where a fault is.
#[derive(Clone, Copy)]
struct Place {
    step: usize,
    line: Option<u32>,
    call: Option<CallId>,
}

impl Place {
    /// The end of the run, which may lie past the steps that are kept.
    fn end(index: &Index) -> Place {
        Place {
            step: index.recording.order.len().saturating_sub(1),
            line: None,
            call: None,
        }
    }

    /// Where a call is made: at its first step, on its caller's line.
    fn making(index: &Index, call: CallId) -> Place {
        let call = &index.calls[call];
        Place {
            step: call.first,
            line: call.from_line,
            call: call.parent,
        }
    }

    fn leaving(index: &Index, call: CallId) -> Place {
        Place {
            step: index.calls[call].last,
            line: index.calls[call].lines.last().map(|it| it.1),
            call: Some(call),
        }
    }

    fn fault(self, index: &Index, kind: Kind, what: Message) -> Fault {
        let call = self.call.filter(|&it| !index.is_top_level(it));
        Fault {
            kind,
            event: self.step,
            line: self.line,
            square: None,
            attacker: None,
            call: call.map(|it| index.shown(it)),
            message: match self.line {
                Some(line) => msg!("review.at-line", line = line, what = what),
                None => what,
            },
        }
    }
}

fn sentences(parts: impl IntoIterator<Item = Message>) -> Message {
    Message::joined(msg!("diagnosis.space"), parts)
}
