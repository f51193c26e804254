//! The pure core of the command and the site: no I/O, no clock, and no global
//! language. It prepares a [`job`], an engine runs it, and it reads what came
//! back. What it has to say is a [`Message`](crate::words::Message).
//!
//! - [`diagnosis`]: from what a program did to the mistake in it.
//! - [`drawing`]: what a page needs to draw a board.
//! - [`errors`]: crash reports and compilers' errors, read and explained.
//! - [`language`]: the table of programming languages.
//! - [`reader`]: boards and totals, from text as people and programs write it.
//! - [`findings`]: what is right and wrong with them.
//! - [`lesson`]: the format of `exercises/`, and [`course`]: its exercises, built in.
//! - [`judges`]: what each exercise is asked, and [`harness`]: how, in each language.
//! - [`checker`]: from a learner's file to a [`verdict`]. [`outline`] lists the file's functions.
//! - [`passages`]: one text for readers of every programming language.
//! - [`recording`]: a run of any program, step by step.
//! - [`review`]: the board in such a run, and its first wrong step.
//! - [`page`]: all of that for a page of the site, as JSON.

pub mod checker;
pub mod course;
pub mod diagnosis;
pub mod drawing;
pub mod errors;
pub mod findings;
pub mod harness;
pub mod job;
pub mod judges;
pub mod language;
pub mod lesson;
pub mod outline;
pub mod page;
pub mod passages;
pub mod reader;
pub mod recording;
pub mod review;
pub mod verdict;
