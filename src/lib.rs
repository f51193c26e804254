//! The solvers of the book *Queens*: one module for each idea that it teaches.
//!
//! **Start with [`plain`].** It is the whole of the book's first solver, in about
//! twenty lines. Everything else watches it, speeds it up, or builds on it.
//!
//! ```
//! assert_eq!(queens::plain::solve(4), [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! assert_eq!(queens::plain::count(8), 92);
//! ```
//!
//! A board is a slice with `columns[row] = col`. Rows and columns count from 0,
//! and row 0 is on top.
//!
//! | To | Read |
//! |---|---|
//! | understand the search | [`plain`], then [`trace`], which reports each of its moves, and [`board`] for the rules |
//! | see how it goes wrong | [`mistakes`] |
//! | make it faster, in this order | [`flags`], [`iterator`], [`bitmask`], [`symmetry`], `parallel` (a feature), [`fastest`] |
//! | finish a given board, or a huge one | [`completion`], [`million`] |
//! | use the same skeleton for other puzzles | [`pattern`] |

#![warn(missing_docs)]

pub mod bitmask;
pub mod board;
pub mod completion;
pub mod fastest;
pub mod flags;
pub mod iterator;
pub mod million;
pub mod mistakes;
#[cfg(feature = "parallel")]
pub mod parallel;
pub mod pattern;
pub mod plain;
mod random;
pub mod symmetry;
pub mod trace;

// For the tests and the benchmark, and no promise to anyone else.
#[doc(hidden)]
pub mod published;
