//! How one case ended, and how each runtime says so.

use super::Wrapped;
use queens_code::errors::{self, Crash, Kind};
use queens_code::job::{End, Gap, Ran};
use queens_code::language::Language;
use queens_exercises::judge::Case;
use serde_json::Value;

/// Output beyond this, from a program that is out of time, is a flood.
const FLOOD: usize = 100_000;

/// What C++'s check of a plain array would say, if it said anything before it trapped.
const TRAP: &str = "Illegal instruction: array index out of bounds";

/// The status with which Windows ends a program that has overflowed its stack.
const WINDOWS_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;

#[derive(Clone, Debug)]
pub enum Ending {
    /// A function's value, or a program's output as one text.
    Answer(Value),
    /// A value that is not of the type that was asked for.
    Misfit(Value),
    Crash(Crash),
    StackOverflow,
    OutOfTime,
    /// Out of time, and printing all the while.
    Flood,
    /// Asleep or deadlocked.
    Idle,
    OutOfMemory,
    /// The process ended in the middle of the call, with this status.
    Exit(String),
}

impl Ending {
    pub fn answer(&self) -> Option<&Value> {
        match self {
            Ending::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn is_right(&self, case: &Case) -> bool {
        matches!(self, Ending::Answer(answer) if (case.expect.fault)(answer).is_none())
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self, Ending::OutOfTime | Ending::Flood)
    }

    /// Whether it reached the place that the starter leaves to be written.
    pub fn is_unwritten(&self) -> bool {
        matches!(self, Ending::Crash(crash) if crash.kind == Kind::Unwritten)
    }
}

/// From a crash's record, and what was on standard error.
pub fn crash(
    record: &str,
    printed: &str,
    language: &'static Language,
    wrapped: &Wrapped,
) -> Ending {
    let (line, message) = record.split_once(' ').unwrap_or((record, ""));
    let message = match message.strip_prefix("SIGABRT\n") {
        Some(said) => why_aborted(&format!("{printed}{said}")),
        None if message == "SIGILL" => TRAP.to_owned(),
        None => message.to_owned(),
    };
    match errors::kind(&message, language) {
        Kind::StackOverflow => Ending::StackOverflow,
        Kind::OutOfMemory => Ending::OutOfMemory,
        kind => Ending::Crash(Crash {
            language,
            kind,
            line: line.parse().ok().and_then(|line| wrapped.line(line)),
            message,
        }),
    }
}

/// C++'s library writes this to standard error, among much else.
fn why_aborted(said: &str) -> String {
    let cause = super::regex(
        r"(?s)[Aa]ssertion [^\n]*|Error: .*?\.\n|[^\n]*(free\(\)|malloc|smashing)[^\n]*",
    );
    let lines: Vec<&str> = said.split_inclusive('\n').collect();
    let last = lines[lines.len().saturating_sub(40)..].concat();
    let found = cause
        .find_iter(&last)
        .last()
        .map_or("Aborted", |found| found.as_str());
    found.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What the learner printed, without what a runtime added as it ended the program.
pub fn only_theirs(printed: &str) -> &str {
    let marks = [
        "/include/c++/",
        "has overflowed its stack",
        "memory allocation of",
    ];
    let mark = marks.iter().filter_map(|mark| printed.find(mark)).min();
    mark.map_or(printed, |at| {
        &printed[..printed[..at].rfind('\n').unwrap_or(0)]
    })
}

/// For the call that was under way when the process ended.
pub fn unreported(ran: &Ran, stderr: &str) -> Ending {
    let is_chatty = |stream: &[u8]| {
        let left_out = || Gap::find(stream).map_or(0, |gap| gap.length);
        stream.len() > FLOOD || left_out() > FLOOD - stream.len()
    };
    match ran.end {
        End::OutOfTime if is_chatty(&ran.stdout) || is_chatty(&ran.stderr) => Ending::Flood,
        End::OutOfTime => Ending::OutOfTime,
        End::Flood => Ending::Flood,
        End::Idle => Ending::Idle,
        End::OutOfMemory => Ending::OutOfMemory,
        End::Exited(0) | End::Rejected => Ending::Exit("0".to_owned()),
        End::Exited(WINDOWS_OVERFLOW) => Ending::StackOverflow,
        _ if stderr.contains("has overflowed its stack") => Ending::StackOverflow,
        _ if stderr.contains("memory allocation of") => Ending::OutOfMemory,
        End::Exited(status) => Ending::Exit(status.to_string()),
        End::Signalled(signal) => Ending::Exit(format!("signal {signal}")),
    }
}
