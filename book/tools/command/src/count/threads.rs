//! Runs the jobs on a pool of threads, while this one keeps the user informed.

use super::checkpoint::Checkpoint;
use super::method::Job;
use super::progress::{self, Progress};
use crate::outcome::Failure;
use queens::fastest::{Counter, Kernel};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};

const UNPOISONED: &str = "nothing can panic while it holds this lock";

/// Each job comes with its position in the shard.
pub fn count(
    jobs: &[(usize, Job)],
    kernel: Kernel,
    threads: usize,
    mut progress: Progress,
    mut checkpoint: Option<Checkpoint>,
) -> Result<u64, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|cause| {
        Failure::Refused(say!("count.no-threads", threads = threads, cause = cause))
    })?;

    // Neighbouring jobs share tables, which each thread has to make for itself. So threads
    // take jobs in line, but from both ends of it, and each makes only about half the tables.
    let line = &Mutex::new(jobs.iter());
    let take = move |thread: usize| {
        let mut line = line.lock().expect(UNPOISONED);
        if thread.is_multiple_of(2) {
            line.next()
        } else {
            line.next_back()
        }
    };
    let (sender, receiver) = mpsc::channel();
    let work = move |thread| {
        let mut counter = Counter::with_kernel(kernel).expect("the kernel was checked");
        while let Some((at, job)) = take(thread) {
            // Nobody listens once the checkpoint has failed.
            if sender
                .send((*at, job.count(&mut counter), job.effort()))
                .is_err()
            {
                break;
            }
        }
    };

    // A panic on any thread is raised again at the end of the scope, so no partial sum gets out.
    pool.in_place_scope(move |scope| {
        scope.spawn_broadcast(move |_, thread| work(thread.index()));
        let (mut total, mut finished) = (0, 0);
        while finished < jobs.len() {
            match receiver.recv_timeout(progress::TICK) {
                Ok((at, count, effort)) => {
                    (total, finished) = (total + count, finished + 1);
                    checkpoint
                        .as_mut()
                        .map_or(Ok(()), |file| file.add(at, count))?;
                    progress.advance(effort);
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => progress.advance(0.0),
            }
        }
        Ok(total)
    })
}
