//! Reads and judges boards: N-queens, as one thing that a program may be meant to do.
//!
//! It takes text, or a solver's answers, and says only what they prove. Where text can be
//! read in two ways that give different verdicts, it asks. It may not know exercises,
//! Recordings, or where its words will be shown. It does no I/O, and compiles for WebAssembly.
//!
//! Each module uses only those after it:
//!
//! - [`findings`]: what is right and wrong with an input.
//! - [`reader`]: boards and totals, from text as people and programs write it.
//! - [`document`]: all that is to be shown of a verdict, for a terminal or a page to draw.
//! - [`diagnosis`]: from what a solver did to the mistake in it.
//! - [`drawing`]: what is needed to draw a board.
//! - [`evidence`]: why an answer is wrong.

pub mod diagnosis;
pub mod document;
pub mod drawing;
pub mod evidence;
pub mod findings;
pub mod reader;
