//! What the tools know of each programming language, and the [`job`] that an engine runs.
//!
//! It knows no queens and no exercises, and does no I/O. Each module uses only those
//! that are listed before it.
//!
//! What a language has to say, and the code that needs no more than that:
//! - `patterns`: how errors are worded. [`toolchain`]: how a program is compiled and run.
//! - [`spelling`]: how names are written. [`browser`]: what the site's scripts need.
//! - [`source`]: a program's comments, strings and tree. [`syntax`]: how to read one.
//! - [`outline`]: the functions of a file. [`flow`]: what their source shows of a recursion.
//! - [`emphasis`]: where its keywords and comments are.
//! - [`value`]: arguments and answers. [`harness`]: how a learner's functions are given them.
//!
//! The table:
//! - [`language`]: a folder for each, with all that differs between them.
//!
//! What serves any language in it:
//! - [`job`]: a program to run, and what came of it. [`requests`]: jobs, in few batches.
//! - [`errors`]: crash reports and compilers' errors, read and explained.
//! - [`termination`]: how a run ended.
//! - [`printing`]: a program without its debugging output.
//! - [`passages`]: one text for readers of every programming language.

pub mod browser;
pub mod emphasis;
pub mod errors;
pub mod flow;
pub mod harness;
pub mod job;
pub mod language;
pub mod outline;
pub mod passages;
mod patterns;
pub mod printing;
pub mod requests;
pub mod source;
pub mod spelling;
pub mod syntax;
pub mod termination;
pub mod toolchain;
pub mod value;
