//! How one case ended, and how each runtime says so.

use queens_code::errors::{Crash, Kind};
use queens_code::harness::Wrapped;
use queens_code::job::{Gap, Ran};
use queens_code::language::Language;
use queens_code::termination::{ABORTED, LastWords, SIGABRT, SIGILL, Termination};
use queens_exercises::judge::Case;
use serde_json::Value;

/// Output beyond this, from a program that is out of time, is a flood.
const FLOOD: usize = 100_000;

#[derive(Clone, Debug)]
pub enum Ending {
    /// A function's value, or a program's output as one text.
    Answer(Value),
    /// A value that is not of the type that was asked for.
    Misfit(Value),
    /// The answer is right, but the call changed a list that it was to leave alone.
    ChangedList {
        name: &'static str,
        list: Value,
        answer: Value,
    },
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

impl From<Termination> for Ending {
    fn from(termination: Termination) -> Ending {
        match termination {
            Termination::Crashed(crash) if crash.kind == Kind::StackOverflow => {
                Ending::StackOverflow
            }
            Termination::Crashed(crash) => Ending::Crash(crash),
            Termination::Rejected => Ending::Exit("0".to_owned()),
            Termination::Exited(status) => Ending::Exit(status.to_string()),
            Termination::Killed(signal) => Ending::Exit(format!("signal {signal}")),
            Termination::OutOfTime => Ending::OutOfTime,
            Termination::Idle => Ending::Idle,
            Termination::OutOfMemory => Ending::OutOfMemory,
            Termination::Flood => Ending::Flood,
        }
    }
}

/// From a crash's record, and what was on standard error.
pub fn crash(
    record: &str,
    printed: &str,
    ran: &Ran,
    language: &'static Language,
    wrapped: &Wrapped,
) -> Ending {
    let (line, message) = record.split_once(' ').unwrap_or((record, ""));
    let signalled = |signal, said: &str| {
        let warnings = &wrapped.complaint(language.harness, &ran.compiler).theirs;
        LastWords {
            language,
            file: wrapped.file,
            said,
            warnings,
        }
        .signalled(signal)
    };
    let mut termination = match message.strip_prefix("SIGABRT\n") {
        Some(said) => signalled(SIGABRT, &format!("{printed}{said}")),
        None if message == "SIGILL" => signalled(SIGILL, ""),
        None => Termination::thrown(message, language),
    };
    if let Termination::Crashed(crash) = &mut termination {
        crash.line = line.parse().ok().and_then(|line| wrapped.line(line));
    }
    termination.into()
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
pub fn unreported(ran: &Ran, language: &'static Language, wrapped: &Wrapped) -> Ending {
    let is_chatty = |stream: &[u8]| {
        let left_out = || Gap::find(stream).map_or(0, |gap| gap.length);
        stream.len() > FLOOD || left_out() > FLOOD - stream.len()
    };
    match Termination::of(ran, language, wrapped.file) {
        Termination::OutOfTime if is_chatty(&ran.stdout) || is_chatty(&ran.stderr) => Ending::Flood,
        // Nothing was thrown, so this must not be called a panic.
        Termination::Crashed(crash) if crash.message == ABORTED => {
            Termination::Killed(SIGABRT).into()
        }
        Termination::Crashed(mut crash) => {
            crash.line = crash.line.and_then(|line| wrapped.line(line));
            Termination::Crashed(crash).into()
        }
        other => other.into(),
    }
}
