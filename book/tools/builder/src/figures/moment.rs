//! The plain search, stopped at one event.

use anyhow::{Context, Result};
use queens::trace::{self, Event};

/// One call that has not yet returned.
#[derive(Clone)]
pub struct Frame {
    /// Calls are numbered from 1, in the order in which they are made.
    pub call: usize,
    /// For each column tried so far, whether it was safe.
    pub verdicts: Vec<bool>,
}

#[derive(Clone)]
pub struct Moment {
    pub event: Event,
    pub columns: Vec<usize>,
    /// The frame at index `row` works on that row. At a `Return`, the frame that returns is still here.
    pub stack: Vec<Frame>,
    pub tries: usize,
}

/// Every moment of the search. A `Try` already knows its verdict.
pub fn all(n: usize) -> Vec<Moment> {
    let (mut moments, mut stack) = (Vec::new(), Vec::<Frame>::new());
    let (mut calls, mut tries) = (0, 0);
    trace::for_each(n, |event, columns| {
        match event {
            Event::Call { .. } => {
                calls += 1;
                stack.push(Frame {
                    call: calls,
                    verdicts: Vec::new(),
                });
            }
            Event::Try { row, .. } => {
                tries += 1;
                stack[row]
                    .verdicts
                    .push(queens::plain::is_safe(columns, row));
            }
            _ => {}
        }
        moments.push(Moment {
            event,
            columns: columns.to_vec(),
            stack: stack.clone(),
            tries,
        });
        if let Event::Return { .. } = event {
            stack.pop();
        }
    });
    moments
}

/// The moment named `try26` (at its verdict) or `call9`.
pub fn find<'a>(moments: &'a [Moment], name: &str) -> Result<&'a Moment> {
    let is_it = |moment: &&Moment| match moment.event {
        Event::Try { .. } | Event::Conflict { .. } => name == format!("try{}", moment.tries),
        Event::Call { row } => name == format!("call{}", moment.stack[row].call),
        _ => false,
    };
    moments
        .iter()
        .rfind(is_it)
        .with_context(|| format!("the search has no moment `{name}`"))
}
