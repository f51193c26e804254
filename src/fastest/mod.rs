//! The tuned counter. It does not backtrack through the board: it makes all
//! top halves and all bottom halves, and counts the pairs that fit.
//!
//! ```
//! assert_eq!(queens::fastest::count(10), 724);
//! ```
//!
//! [`count`] uses one thread. To use more, or more machines, share out the
//! [`jobs`] among several [`Counter`]s.
//!
//! The method, by the files that hold it:
//!
//! 1. `quadrant`: cut the board in four, and tabulate the `placements` that `search`
//!    finds for each quadrant, by the rows and the columns that they use.
//! 2. `halves`: pair west and east quadrants. All that matters of a half is now
//!    its *key*, the `diagonals` by which its queens `reach` across the middle.
//! 3. `sieve`: a solution is a top and a bottom with disjoint keys. Those that
//!    use the busiest diagonal need meet only those that do not, and so on down.
//! 4. `block`: match one key against hundreds at once, through `tables` of bits.
//! 5. `cross`: do all this for only one of each solution's eight images.
//!
//! `meeting` puts the steps together. `job` cuts up the work, and `worker` does
//! a job. `loops` names the four inner loops, which `x86` does again with
//! vector instructions.
//!
//! Quadrant tables and matching by tables of bits come from Evgeny Kluev's
//! [N-Queens-Count-Sol](https://github.com/EvgenyKluev/N-Queens-Count-Sol),
//! which has a sieve of its own for boards from 20×20 on.

mod block;
mod cross;
mod diagonals;
mod halves;
mod job;
mod kernel;
mod keys;
mod loops;
mod meeting;
mod placements;
mod quadrant;
mod reach;
mod row;
mod search;
mod sieve;
mod tables;
#[cfg(test)]
mod tests;
mod worker;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use job::{Job, jobs};
pub use kernel::{Counter, Kernel};

/// The largest board that is accepted, and the largest that anyone has counted.
/// Its count is less than a seventieth of `u64::MAX`, so no part of it overflows.
///
/// Whole counts have been checked against OEIS A000170 up to 22. Above that,
/// only small slices of each board have been, against backtracking.
///
/// ```
/// assert!(std::panic::catch_unwind(|| queens::fastest::count(queens::fastest::MAX_N + 1)).is_err());
/// ```
pub const MAX_N: usize = 27;

/// The number of solutions, counted on this thread with the fastest kernel that
/// the processor can run.
///
/// ```
/// assert_eq!(queens::fastest::count(8), 92);
/// ```
///
/// # Panics
/// If `n` is above [`MAX_N`].
pub fn count(n: usize) -> u64 {
    let mut counter = Counter::new();
    jobs(n).iter().map(|job| counter.count(job)).sum()
}
