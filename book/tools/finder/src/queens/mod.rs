//! N-queens, as one thing that a program may be meant to do: its board, and its first wrong step.

mod accepted;
pub mod calls;
pub mod fault;
pub mod find;
mod result;
pub mod search;
mod skipped;
mod source;
mod stale;
mod telling;
