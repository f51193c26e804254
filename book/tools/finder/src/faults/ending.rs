//! A run that did not come to its own end.

use crate::model::{Fault, Kind};
use queens_recorder::{Ending, Recording};
use queens_words::msg;

pub fn fault(recording: &Recording) -> Option<Fault> {
    let (kind, what) = match &recording.ending {
        Ending::Finished { .. } | Ending::Stopped { .. } => return None,
        Ending::Crash { message, .. } => (Kind::Crash, msg!("review.crash", cause = message)),
        Ending::EndlessRecursion { .. } => (Kind::Endless, msg!("review.endless-recursion")),
        Ending::EndlessLoop { .. } => (Kind::Endless, msg!("review.endless-loop")),
        Ending::MissingReturn {
            function, used_on, ..
        } => {
            let name = &recording.functions[*function].name;
            let what = match used_on {
                Some(line) => msg!("review.missing-return-used", name = name, line = line),
                None => msg!("review.missing-return", name = name),
            };
            (Kind::MissingReturn, what)
        }
    };
    let line = recording.ending.line();
    Some(Fault {
        kind,
        event: recording.order.len().saturating_sub(1),
        line,
        square: None,
        attacker: None,
        call: None,
        message: match line {
            Some(line) => msg!("review.at-line", line = line, what = what),
            None => what,
        },
    })
}
