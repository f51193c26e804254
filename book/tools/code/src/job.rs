//! All that passes between the tutor and an engine: a one-file program with its
//! input, and what it printed and how it ended.

use crate::language::Language;
pub use crate::toolchain::Build;
use queens_words::Message;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

/// Runs programs, and knows nothing of what they are for.
pub trait Engine {
    /// An error means that the engine could not do its work, as when a compiler
    /// is missing. Whatever is the program's own doing is in [`Ran::end`].
    fn run(&mut self, job: &Job) -> Result<Ran, Message>;

    /// Runs the first job, and as many after it as suits the engine, in one go. They
    /// differ only in their input and limits.
    fn run_batch(&mut self, jobs: &[Job]) -> Result<Vec<Ran>, Message> {
        Ok(vec![self.run(&jobs[0])?])
    }

    /// Says that a job may be wanted soon. An engine may compile it meanwhile.
    fn prepare(&mut self, _job: &Job) {}

    fn terms(&self) -> Terms {
        Terms::default()
    }
}

/// What the tutor has to allow for in an engine. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Terms {
    /// Whether each batch is a request to someone else's machine, which has limits of its
    /// own. It may stop a job before the job's time is up, and leave a [`Gap`] in its output.
    pub remote: bool,
    /// The most batches that may be sent for one answer to the reader.
    pub requests: Option<usize>,
    /// The most steps of a Recording that it could bring back.
    pub steps: Option<usize>,
}

/// Where an engine has left out the middle of a long stream, and written `[… 1234 B …]`
/// on a line of its own.
pub struct Gap<'a> {
    pub before: &'a [u8],
    pub length: usize,
    pub after: &'a [u8],
}

impl Gap<'_> {
    pub fn find(stream: &[u8]) -> Option<Gap<'_>> {
        let (before, rest) = split_once(stream, "\n[… ")?;
        let (length, after) = split_once(rest, " B …]\n")?;
        Some(Gap {
            before,
            length: str::from_utf8(length).ok()?.parse().ok()?,
            after,
        })
    }
}

fn split_once<'a>(bytes: &'a [u8], mark: &str) -> Option<(&'a [u8], &'a [u8])> {
    let at = (bytes.windows(mark.len())).position(|it| it == mark.as_bytes())?;
    Some((&bytes[..at], &bytes[at + mark.len()..]))
}

#[derive(Clone, Debug)]
pub struct Job {
    pub language: &'static Language,
    /// The file's name without its extension. In Java it is also the class to
    /// start, and has the package before it: `chess.Main`.
    pub name: String,
    pub source: String,
    pub arguments: Vec<String>,
    /// Standard input.
    pub input: Vec<u8>,
    pub build: Build,
    pub limits: Limits,
    /// Whether the compiler's warnings will be read. A service may need further requests for them.
    pub wants_warnings: bool,
}

impl Job {
    /// A checked build with no input, under the usual limits.
    pub fn new(language: &'static Language, name: &str, source: &str) -> Job {
        Job {
            language,
            name: name.to_owned(),
            source: source.to_owned(),
            arguments: Vec::new(),
            input: Vec::new(),
            build: Build::Checked,
            limits: Limits::default(),
            wants_warnings: false,
        }
    }

    /// Whether one compiled program would serve both.
    pub fn is_built_like(&self, other: &Job) -> bool {
        let compiler = self.language.toolchain.compiler.as_ref();
        (self.language, &self.name, &self.source) == (other.language, &other.name, &other.source)
            && compiler.is_none_or(|it| it.arguments(self.build) == it.arguments(other.build))
    }

    /// What the compiler and a crash report call the file.
    pub fn file(&self) -> String {
        let stem = self.name.rsplit('.').next().unwrap_or_default();
        format!("{stem}.{}", self.language.extension())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, so that a busy machine fails nobody.
    pub time: Duration,
    /// Bytes in use.
    pub memory: u64,
    /// Bytes on each of standard output and standard error.
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time: Duration::from_secs(10),
            memory: 512 * MIB,
            output: 64 * MIB,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ran {
    pub end: End,
    /// The compiler's errors or warnings, without colour.
    pub compiler: String,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Processor time, to about a hundredth of a second.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It did not compile.
    Rejected,
    /// It ended by itself, with this status.
    Exited(i32),
    /// The system ended it, with this signal.
    Signalled(i32),
    OutOfTime,
    /// It was asleep or deadlocked.
    Idle,
    OutOfMemory,
    /// It printed more than it may.
    Flood,
}
