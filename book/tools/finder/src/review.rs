//! Puts the stages together.

use super::queens::{calls, fault, find, search};
use super::{Board, Fault, Hints, Kind, Review};
use queens_recorder::{Ending, Recording};
use queens_words::{Message, msg};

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

fn bad_ending(recording: &Recording) -> Option<Fault> {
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
        message: match line {
            Some(line) => msg!("review.at-line", line = line, what = what),
            None => what,
        },
    })
}
