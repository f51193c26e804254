//! Reads and judges boards: N-queens, as one thing that a program may be meant to do.
//!
//! It knows no exercises and no Recordings, and does no I/O.
//!
//! - [`reader`]: boards and totals, from text as people and programs write it.
//! - [`findings`]: what is right and wrong with them.
//! - [`diagnosis`]: from what a solver did to the mistake in it.
//! - [`evidence`]: why an answer is wrong, and [`drawing`]: what a page needs to draw it.
//! - [`document`]: all that is to be shown of a verdict, for a terminal or a page to draw.

pub mod diagnosis;
pub mod document;
pub mod drawing;
pub mod evidence;
pub mod findings;
pub mod reader;
