//! The rungs of the ladder, each cut into jobs. That is what gives every one of
//! them threads, shards and a measure of progress.

use queens::bitmask::{self, Masks};
use queens::fastest::{self, Counter};
use queens::flags::{self, Flags};
use queens::iterator::Solutions;
use queens::{parallel, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Plain,
    Flags,
    Iterator,
    Bitmask,
    Symmetry,
    Parallel,
    Fastest,
}

/// Counts the ways to finish an opening on a board of size `n`.
type Finish = fn(usize, &[usize]) -> u64;

pub enum Job {
    Opening {
        n: usize,
        opening: Vec<usize>,
        finish: Finish,
    },
    Mirrored(parallel::Job),
    Tuned(fastest::Job),
}

impl Method {
    pub const ALL: &[Method] = &[
        Method::Plain,
        Method::Flags,
        Method::Iterator,
        Method::Bitmask,
        Method::Symmetry,
        Method::Parallel,
        Method::Fastest,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Method::Plain => "plain",
            Method::Flags => "flags",
            Method::Iterator => "iterator",
            Method::Bitmask => "bitmask",
            Method::Symmetry => "symmetry",
            Method::Parallel => "parallel",
            Method::Fastest => "fastest",
        }
    }

    /// The lower rungs keep to one thread unless asked, as they do in their chapters.
    pub fn uses_every_core(self) -> bool {
        matches!(self, Method::Parallel | Method::Fastest)
    }

    pub fn jobs(self, n: usize) -> Vec<Job> {
        let finish: Finish = match self {
            Method::Plain => |n, opening| {
                let mut columns = opening.to_vec();
                columns.resize(n, 0);
                plain::count_from(&mut columns, opening.len())
            },
            Method::Flags => {
                |n, opening| flags::count_from(&mut Flags::of(n, opening), opening.len())
            }
            Method::Iterator => |n, opening| {
                let solutions = Solutions::starting_at(n, opening);
                solutions
                    .take_while(|solution| solution.starts_with(opening))
                    .map(|_| 1)
                    .sum()
            },
            Method::Bitmask => |n, opening| bitmask::count_from(Masks::of(n, opening)),
            Method::Symmetry | Method::Parallel => {
                return parallel::jobs(n).into_iter().map(Job::Mirrored).collect();
            }
            Method::Fastest => return fastest::jobs(n).into_iter().map(Job::Tuned).collect(),
        };
        let openings = parallel::openings(n).into_iter();
        openings
            .map(|opening| Job::Opening { n, opening, finish })
            .collect()
    }
}

impl Job {
    /// `counter` is this thread's, and serves the tuned jobs.
    pub fn count(&self, counter: &mut Counter) -> u64 {
        match self {
            Job::Opening { n, opening, finish } => finish(*n, opening),
            Job::Mirrored(job) => job.count(),
            Job::Tuned(job) => counter.count(job),
        }
    }

    /// How long the job takes, against the others of its count.
    pub fn effort(&self) -> f64 {
        match self {
            Job::Opening { .. } | Job::Mirrored(_) => 1.0,
            Job::Tuned(job) => job.effort(),
        }
    }
}

pub fn effort(jobs: &[Job]) -> f64 {
    jobs.iter().map(Job::effort).sum()
}
