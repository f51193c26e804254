//! How a run ended. Whatever may be the doing of our probes or our limits is no fault of the program's.

use super::{rounds, trim};
use crate::{Ending, Event, FunctionId, Recording};
use queens_code::errors::Kind;
use queens_code::termination::{TRAP, Termination};
use queens_words::Message;

/// A run that dies with a stack this deep may have died of it.
const TOO_DEEP: usize = 1500;

/// The frames that are kept of an endless recursion.
const LEVELS: usize = 100;

/// Of a loop that had to be stopped, at least this many rounds and this many steps are kept.
const ROUNDS: usize = 4;
const STEPS: usize = 300;

/// The bytes that are kept of what a program printed without end.
pub const OUTPUT: usize = 1 << 16;

/// What the prelude said of the end.
#[derive(Default)]
pub struct Reports {
    pub first: Option<Report>,
    /// Whether it saw a signal, and the line that was running then.
    pub signalled_at: Option<Option<u32>>,
    /// Whether the run took more stack than the program would have had by itself, and from which line.
    pub went_deep: Option<Option<u32>>,
}

/// A run of the program with no probes.
pub struct PlainRun {
    pub termination: Termination,
    /// In bytes.
    pub printed: usize,
}

pub enum Report {
    Crash {
        line: Option<u32>,
        message: String,
    },
    /// If it `is_sure`, the stack would have been full without us too.
    Overflow {
        line: Option<u32>,
        is_sure: bool,
    },
    MissingReturn {
        function: FunctionId,
        used_on: Option<u32>,
    },
}

impl Recording {
    /// Whether it crashed at one of the checks that [`Request::checks_bounds`](crate::Request::checks_bounds) adds.
    pub fn has_failed_a_check(&self) -> bool {
        let is_ours = |message: &str| message == TRAP || message.contains("Assertion '__");
        matches!(&self.ending, Ending::Crash { message, .. } if is_ours(message))
    }
}

/// `as_written` runs the program with no probes, where only that can tell whether its stack suffices.
pub fn settle(
    recording: &mut Recording,
    reports: Reports,
    termination: Termination,
    as_written: impl FnOnce() -> Result<Option<PlainRun>, Message>,
) -> Result<(), Message> {
    let is_deep = reports.went_deep.is_some() || stack(recording).len() > TOO_DEEP;
    let is =
        |it: &Termination, kind| matches!(it, Termination::Crashed(crash) if crash.kind == kind);
    let is_overflow = |it: &Termination| is(it, Kind::StackOverflow);
    // C++ has no other word for a full stack.
    let is_of_stack = |it: &Termination| is_overflow(it) || is(it, Kind::BadMemory);
    let (mut line, mut may_overflow) = (reports.went_deep.flatten(), false);
    let stopped = Ending::Stopped { line: None };
    let mut ending = match (reports.first, termination) {
        (Some(Report::Crash { line, message }), _) => {
            match Termination::thrown(&message, recording.language) {
                Termination::OutOfMemory => stopped,
                _ => Ending::Crash { line, message },
            }
        }
        (Some(Report::MissingReturn { function, used_on }), _) => Ending::MissingReturn {
            function,
            line: recording.functions[function].last_line,
            used_on,
        },
        (
            Some(Report::Overflow {
                line,
                is_sure: true,
            }),
            _,
        ) => Ending::EndlessRecursion { line },
        (Some(Report::Overflow { line: from, .. }), _) => {
            (line, may_overflow) = (from, true);
            stopped
        }
        // Where the prelude watches the stack, it has also lived to tell the line.
        (None, it @ Termination::Crashed(_))
            if is_of_stack(&it)
                && reports.signalled_at.is_none()
                && (is_deep || is_overflow(&it)) =>
        {
            may_overflow = true;
            stopped
        }
        (None, Termination::Crashed(crash)) => Ending::Crash {
            line: reports
                .signalled_at
                .flatten()
                .or(crash.line.map(|line| line as u32)),
            message: crash.message,
        },
        (None, Termination::Killed(signal)) => Ending::Crash {
            line: None,
            message: format!("Signal {signal}"),
        },
        (None, Termination::Exited(status)) => {
            may_overflow = reports.went_deep.is_some();
            Ending::Finished { status }
        }
        (None, Termination::OutOfMemory) if is_deep => {
            may_overflow = true;
            stopped
        }
        (None, _) => stopped,
    };
    if may_overflow && let Some(plain) = as_written()?.filter(|it| is_of_stack(&it.termination)) {
        // What it went on to do, it did only on our larger stack.
        let end = plain.printed.max(recording.printed_in_steps());
        shorten(&mut recording.output, end);
        recording.result = None;
        ending = match recording
            .functions
            .iter()
            .any(|it| it.depth as usize > LEVELS)
        {
            true => Ending::EndlessRecursion { line },
            false => Ending::Crash {
                line,
                message: "Stack overflow".to_owned(),
            },
        };
    }
    recording.ending = trimmed(recording, ending);
    Ok(())
}

/// Keeps as much of the run as shows this ending, and gives the ending its line.
fn trimmed(recording: &mut Recording, mut ending: Ending) -> Ending {
    match &mut ending {
        Ending::Crash { line, .. } if !recording.is_cut => {
            trim::unwind(recording);
            *line = line.or(stack(recording).last().map(|frame| frame.line));
        }
        // Python's `exit` is an exception.
        Ending::Finished { .. } if !recording.is_cut => trim::unwind(recording),
        Ending::EndlessRecursion { line } => {
            let stack = stack(recording);
            // The stack may have run out in a helper, which is not at fault.
            let is_recursive = |it: &&Waiting| recording.functions[it.function].is_recursive();
            let waiting = stack.iter().rev().filter(is_recursive).nth(1);
            *line = line.or(waiting.map(|frame| frame.line));
            if let Some(frame) = stack.get(LEVELS) {
                trim::keep(recording, frame.start + 1);
            }
        }
        Ending::Stopped { .. } => {
            if let Some(rounds) = rounds::of(recording) {
                let kept = STEPS.max(ROUNDS * rounds.first.len());
                trim::keep(recording, rounds.first.start + kept);
                let line = Some(rounds.line);
                ending = match rounds.is_endless {
                    true => Ending::EndlessLoop { line },
                    false => Ending::Stopped { line },
                };
            }
        }
        _ => {}
    }
    if !matches!(ending, Ending::Finished { .. } | Ending::Crash { .. }) {
        shorten(&mut recording.output, OUTPUT);
    }
    ending
}

/// To about this many bytes.
pub fn shorten(printed: &mut String, length: usize) {
    let end = (length..printed.len()).find(|&end| printed.is_char_boundary(end));
    printed.truncate(end.unwrap_or(printed.len()));
}

struct Waiting {
    function: usize,
    start: usize,
    line: u32,
}

/// The frames that never ended.
fn stack(recording: &Recording) -> Vec<Waiting> {
    let mut stack = Vec::new();
    for (start, step) in recording.run().enumerate() {
        match (step.event, stack.last_mut()) {
            (Event::Call(function) | Event::Resume(function), _) => {
                let line = recording.functions[function].line;
                stack.push(Waiting {
                    function,
                    start,
                    line,
                });
            }
            (Event::Line(line), Some(top)) => top.line = line,
            _ => _ = stack.pop(),
        }
    }
    stack
}
