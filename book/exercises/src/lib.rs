//! The exercises: what each one asks, and which answers are right.
//!
//! It does no I/O, and does not know how a learner's code is called, run or reported on.
//!
//! An exercise is a line of [`COURSE`], in `course.rs`, and a folder beside this one:
//!
//! | File | Holds |
//! |---|---|
//! | `en.md`, `zh.md` | Its [`Lesson`]: the task, the hints, and why the solution works. |
//! | `starter.*`, `solution.*` | Its [`Code`], in each language. |
//! | `judge.rs` | Its [`judge`]: the cases, once for all languages. |
//! | `wrong/*` | Wrong answers, each with a comment `Fails on: CALL` that a test holds it to. |

mod course;
mod exercise;
pub mod judge;
mod lesson;
mod names;
mod shared;

pub use course::COURSE;
pub use course::folders::hanoi_moves::judge::moves as hanoi_moves;
pub use exercise::{Code, Exercise, Kind};
pub use lesson::Lesson;
pub use names::{Unknown, find};
