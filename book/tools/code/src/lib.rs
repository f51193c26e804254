//! What the tools know of each programming language, and the [`job`] that an engine runs.
//!
//! It knows no queens and no exercises, and does no I/O.
//!
//! - [`language`]: the table of programming languages.
//! - [`errors`]: crash reports and compilers' errors, read and explained.
//! - [`outline`]: the functions of a file.
//! - [`passages`]: one text for readers of every programming language.

pub mod errors;
pub mod job;
pub mod language;
pub mod outline;
pub mod passages;
