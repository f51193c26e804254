//! Exercises, verdicts, and a page's questions.
//!
//! It has no I/O, no clock and no global language: it prepares a job, an engine runs it,
//! and it reads what came back. So it also compiles for WebAssembly.
//!
//! - [`lesson`]: the format of `book/exercises/`, and [`course`]: its exercises, built in.
//! - [`judges`]: what each exercise is asked, and [`harness`]: how, in each language.
//! - [`checker`]: from a learner's file to a [`verdict`].
//! - [`page`]: what a page of the site may ask of any tool, as JSON.

pub mod checker;
pub mod course;
pub mod harness;
pub mod judges;
pub mod lesson;
pub mod page;
pub mod verdict;
