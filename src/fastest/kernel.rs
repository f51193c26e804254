//! The choice of instructions, and the counter that runs with them.

use super::job::{Job, Work};
use super::loops::{Loops, Portable};
use super::sieve::{Narrow, Wide};
use super::worker::Worker;
use std::fmt;

/// The instructions with which the inner loops run. All give the same counts.
///
/// ```
/// use queens::fastest::{Counter, Kernel, jobs};
///
/// for mut counter in Kernel::ALL.iter().filter_map(|&kernel| Counter::with_kernel(kernel)) {
///     assert_eq!(jobs(8).iter().map(|job| counter.count(job)).sum::<u64>(), 92);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// Safe Rust, for any processor.
    Portable,
    /// x86-64 with AVX2 and BMI2.
    Avx2,
    /// x86-64 with AVX-512 F and BW.
    Avx512,
}

impl Kernel {
    /// Every kernel, the slowest first.
    ///
    /// ```
    /// use queens::fastest::Kernel;
    ///
    /// assert_eq!(Kernel::ALL[0], Kernel::Portable);
    /// ```
    pub const ALL: &[Kernel] = &[Kernel::Portable, Kernel::Avx2, Kernel::Avx512];

    /// The name that `queens count --kernel` takes.
    ///
    /// ```
    /// assert_eq!(queens::fastest::Kernel::Avx512.name(), "avx512");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Kernel::Portable => "portable",
            Kernel::Avx2 => "avx2",
            Kernel::Avx512 => "avx512",
        }
    }
}

/// Counts [`Job`]s, one at a time. Give each thread its own.
///
/// It keeps tables from one job to the next, so it is fastest when it gets
/// them in the order of [`jobs`](super::jobs), with or without gaps.
///
/// ```
/// use queens::fastest::{Counter, jobs};
///
/// let jobs = jobs(10);
/// let every_other = |first: usize| -> u64 {
///     let mut counter = Counter::new();
///     jobs.iter().skip(first).step_by(2).map(|job| counter.count(job)).sum()
/// };
/// let total = std::thread::scope(|scope| {
///     let other = scope.spawn(|| every_other(1));
///     every_other(0) + other.join().unwrap()
/// });
/// assert_eq!(total, 724);
/// ```
pub struct Counter {
    kernel: Kernel,
    count: Count,
}

type Count = Box<dyn FnMut(&Job) -> u64 + Send>;

impl Counter {
    /// A counter with the fastest kernel that this processor can run.
    ///
    /// ```
    /// let mut counter = queens::fastest::Counter::new();
    /// assert_eq!(counter.count(&queens::fastest::jobs(1)[0]), 1);
    /// ```
    pub fn new() -> Counter {
        let fastest = Kernel::ALL
            .iter()
            .rev()
            .find_map(|&kernel| Counter::with_kernel(kernel));
        fastest.expect("the portable kernel runs anywhere")
    }

    /// A counter with this kernel, or `None` if the processor cannot run it.
    ///
    /// ```
    /// use queens::fastest::{Counter, Kernel};
    ///
    /// assert!(Counter::with_kernel(Kernel::Portable).is_some());
    /// ```
    pub fn with_kernel(kernel: Kernel) -> Option<Counter> {
        let count = match kernel {
            Kernel::Portable => counting_with(Portable::new()),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => counting_with(super::x86::avx2()?),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => counting_with(super::x86::avx512()?),
            #[cfg(not(target_arch = "x86_64"))]
            Kernel::Avx2 | Kernel::Avx512 => return None,
        };
        Some(Counter { kernel, count })
    }

    /// The kernel in use.
    ///
    /// ```
    /// println!("{}", queens::fastest::Counter::new().kernel().name());
    /// ```
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// The job's share of the solutions.
    ///
    /// ```
    /// use queens::fastest::{Counter, jobs};
    ///
    /// let mut counter = Counter::new();
    /// assert_eq!(jobs(6).iter().map(|job| counter.count(job)).sum::<u64>(), 4);
    /// ```
    pub fn count(&mut self, job: &Job) -> u64 {
        (self.count)(job)
    }
}

/// The largest board whose keys fit in 32 bits.
const NARROW: usize = 18;

fn counting_with(mut loops: impl Loops + Send + 'static) -> Count {
    let mut narrow = Worker::<Narrow>::default();
    let mut wide = Worker::<Wide>::default();
    Box::new(move |job| match &job.0 {
        Work::Whole { n } => crate::bitmask::count(*n),
        Work::Arms { west, easts } if easts.cross.n <= NARROW => {
            narrow.count(&mut loops, *west, easts)
        }
        Work::Arms { west, easts } => wide.count(&mut loops, *west, easts),
    })
}

impl Default for Counter {
    fn default() -> Counter {
        Counter::new()
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Counter")
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}
