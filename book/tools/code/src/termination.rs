//! How a run ended, from its status or its signal and from what it said last.
//!
//! Each system and each runtime has its own way of saying this, and all are read here.

use crate::errors::{self, Crash, Kind};
use crate::job::{End, Ran};
use crate::language::Language;
use std::ops::Range;

pub const SIGILL: i32 = 4;
const SIGTRAP: i32 = 5;
pub const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;
/// On Linux, and on macOS.
const SIGBUS: [i32; 2] = [7, 10];

/// The message of an abort that gave no reason.
pub const ABORTED: &str = "Aborted";

/// What C++'s check of a plain array would say, if it said anything before it trapped.
pub const TRAP: &str = "Illegal instruction: array index out of bounds";

/// Windows has no signals, and ends a program with one of these statuses.
const WINDOWS: [(u32, i32); 7] = [
    (0x8000_0003, SIGTRAP),
    (0xC000_0005, SIGSEGV),
    (0xC000_001D, SIGILL),
    (0xC000_0094, SIGFPE),
    (0xC000_0095, SIGFPE),
    // The heap is damaged, as by a second `free`.
    (0xC000_0374, SIGSEGV),
    (0xC000_0409, SIGABRT),
];
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
/// All of Windows' own errors. A program's `return -1` is not among them.
const WINDOWS_ERRORS: Range<u32> = 0xC000_0000..0xC100_0000;

/// A report comes last, and a program may have printed megabytes before it.
const TAIL: usize = 1 << 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Termination {
    /// It did not compile.
    Rejected,
    /// It ended by itself, with this status.
    Exited(i32),
    /// An overflowing stack is one kind of crash.
    Crashed(Crash),
    /// Something outside it sent this signal.
    Killed(i32),
    OutOfTime,
    /// It was asleep or deadlocked.
    Idle,
    OutOfMemory,
    /// It printed more than it may.
    Flood,
}

impl Termination {
    /// The line of a crash is that of its innermost frame in `file`, if the report has one.
    pub fn of(ran: &Ran, language: &'static Language, file: &str) -> Termination {
        let said = String::from_utf8_lossy(&ran.stderr[ran.stderr.len().saturating_sub(TAIL)..]);
        let last = LastWords {
            language,
            file,
            said: &said,
            warnings: &ran.compiler,
        };
        match ran.end {
            End::Rejected => Termination::Rejected,
            End::Exited(status) => last.exited(status),
            End::Signalled(signal) => last.signalled(signal),
            End::OutOfTime => Termination::OutOfTime,
            End::Idle => Termination::Idle,
            End::OutOfMemory => Termination::OutOfMemory,
            End::Flood => Termination::Flood,
        }
    }

    /// From the sentence of a panic or an exception, for a program that reports its own.
    pub fn thrown(message: &str, language: &'static Language) -> Termination {
        Termination::from(Crash {
            language,
            kind: errors::kind(message, language),
            line: None,
            message: message.to_owned(),
        })
    }
}

impl From<Crash> for Termination {
    fn from(crash: Crash) -> Termination {
        match crash.kind {
            Kind::OutOfMemory => Termination::OutOfMemory,
            _ => Termination::Crashed(crash),
        }
    }
}

/// What there is to go by, beside a status or a signal.
pub struct LastWords<'a> {
    pub language: &'static Language,
    pub file: &'a str,
    /// Standard error.
    pub said: &'a str,
    /// The compiler's.
    pub warnings: &'a str,
}

impl LastWords<'_> {
    pub fn signalled(&self, signal: i32) -> Termination {
        let message = match signal {
            SIGABRT => ABORTED,
            // Newer compilers also put a trap where a function ends without its `return`.
            SIGILL | SIGTRAP if self.warnings.contains("[-Wreturn-type]") => "Illegal instruction",
            SIGILL | SIGTRAP => TRAP,
            SIGFPE => "Floating point exception (division by zero)",
            _ if signal == SIGSEGV || SIGBUS.contains(&signal) => "Segmentation fault",
            _ => return Termination::Killed(signal),
        };
        (self.reported()).unwrap_or_else(|| Termination::thrown(message, self.language))
    }

    fn exited(&self, status: i32) -> Termination {
        let code = status.cast_unsigned();
        match WINDOWS.iter().find(|it| it.0 == code) {
            Some(&(_, signal)) => self.signalled(signal),
            None if code == WINDOWS_STACK_OVERFLOW => Termination::Crashed(Crash {
                language: self.language,
                kind: Kind::StackOverflow,
                line: None,
                message: "Stack overflow".to_owned(),
            }),
            None if WINDOWS_ERRORS.contains(&code) => {
                Termination::thrown(&format!("Exception 0x{code:X}"), self.language)
            }
            None if status == 0 => Termination::Exited(0),
            None => self.reported().unwrap_or(Termination::Exited(status)),
        }
    }

    fn reported(&self) -> Option<Termination> {
        errors::crash(self.said, Some(self.language), Some(self.file)).map(Termination::from)
    }
}
