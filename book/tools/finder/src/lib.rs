//! Finds what is wrong in a Recording: how it ended, and for a search for queens its board and
//! its first wrong step. It may not know one language from another, nor any exercise, and it
//! does no I/O.
//!
//! Nothing is matched against a catalogue of mistakes. The program's calls are laid beside the
//! true search, and the first place where they part is the fault. Each stage uses only those
//! before it, and the types in `model`:
//!
//! 1. `calls` gathers the calls of a recursive function, with what each could see.
//! 2. `source` lists the variables that might hold each call's queen.
//! 3. `search` reads the calls as a tree of boards, by one of those.
//! 4. `result` judges what the program printed.
//! 5. `find` picks the reading that fits best, if it is sure of one.
//! 6. Only if the result is wrong does `fault` blame a step: one that `accepted` an attacked
//!    square, or `skipped` a safe one, perhaps for a `stale` mark. `telling` finds its line.
//! 7. [`review()`] runs those stages, and `json` is the form in which a page gets the outcome.
//!
//! [`examine()`] records a program and reviews it, for the command and for a page.

mod examine;
mod json;
mod model;
mod queens;
mod review;

pub use examine::{Examined, ExaminedJson, examine, explanation};
pub use json::{FaultJson, ReviewJson};
pub use model::*;
pub use review::review;
