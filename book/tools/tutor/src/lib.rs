//! Verdicts on exercises, and a page's questions.
//!
//! It has no I/O, no clock and no global language: it prepares a job, an engine runs it,
//! and it reads what came back. So it also compiles for WebAssembly.
//!
//! - [`harness`]: how a judge of [`queens_exercises`] calls a learner's code, in each language.
//! - [`checker`]: from a learner's file to a [`verdict`].
//! - [`page`]: what a page of the site may ask of any tool, as JSON.

pub mod checker;
pub mod harness;
pub mod page;
pub mod verdict;
