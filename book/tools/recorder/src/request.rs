//! What is to be recorded.

use queens_code::job::{Job, Limits, MIB};
use queens_code::language::{C, Language};
use std::time::Duration;

/// The steps that are kept, unless a request says otherwise.
pub const LIMIT: usize = 1_000_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub language: &'static Language,
    /// The file's name, with no folder.
    pub file: String,
    pub source: String,
    /// In Rust, items that go after the source, and run unseen.
    pub library: String,
    /// An expression to run in place of `main`. With `args`, only the name of their function.
    pub call: Option<String>,
    /// An input in LeetCode's notation, from which that expression is to be made.
    pub args: Option<String>,
    /// Standard input.
    pub input: Vec<u8>,
    /// The steps to keep, at least 1.
    pub limit: usize,
    /// Processor time, after which the program is stopped.
    pub time: Duration,
    /// In C++, whether an index outside its array is a crash. Left alone, it often is not.
    pub checks_bounds: bool,
}

impl Request {
    pub fn new(language: &'static Language, file: &str, source: &str) -> Request {
        Request {
            language,
            file: file.to_owned(),
            source: source.to_owned(),
            library: String::new(),
            call: None,
            args: None,
            input: Vec::new(),
            limit: LIMIT,
            time: Limits::default().time,
            checks_bounds: true,
        }
    }

    pub fn is_c(&self) -> bool {
        *self.language == C
    }

    /// Whether the program seems to read standard input.
    pub fn reads_input(&self) -> bool {
        self.language.reads_input(&self.source)
    }

    pub(crate) fn job(&self, name: &str, source: &str) -> Job {
        let mut job = Job::new(self.language, name, source);
        job.input = self.input.clone();
        job.limits.time = self.time;
        job.limits.output = 128 * MIB;
        job
    }
}
