//! Finds what is wrong in a Recording, given what the program was [`Meant`] to do. It may not
//! know one language from another, nor any exercise, and it does no I/O.
//!
//! Each module uses only those above it:
//!
//! - [`index`] has every call of the run, `meant` what the reader said, and `model` a [`Fault`].
//! - `faults` has what the run proves: how it ended, and where it parts from what was meant.
//! - [`suspicions`] are what often goes with a wrong answer.
//! - `queens` finds the board of a search for queens, and its first wrong step.
//! - [`signs`] tell known mistakes apart, mostly by those.
//! - [`questions`] lead the reader to the wrong call.
//! - [`review()`] runs all but the signs, and `json` is the form in which a page gets the [`Review`].
//! - [`examine()`] records a program and reviews it, for the command and for a page.

mod examine;
mod faults;
pub mod index;
mod json;
mod meant;
mod model;
mod queens;
pub mod questions;
mod review;
pub mod signs;
pub mod suspicions;

pub use examine::{Examined, ExaminedJson, examine};
pub use faults::explanation;
pub use json::{FaultJson, ReviewJson};
pub use meant::{Meant, Outcome};
pub use model::*;
pub use review::{Review, review};
