//! The file from which an interrupted count goes on.
//!
//! Its first line is `queens checkpoint 1`, and its second says which count it is
//! for. Then each finished job adds a line: its position in the shard, its count,
//! and a checksum of both. Lines are only added, so a crash can spoil at most
//! the last, and a job whose line is spoilt is counted again.

use crate::outcome::Failure;
use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const FORMAT: &str = "queens checkpoint 1";

/// How much work a power cut may cost.
const SYNC: Duration = Duration::from_secs(10);

pub struct Checkpoint {
    file: File,
    path: PathBuf,
    synced: Instant,
}

/// The count of each finished job, by its position.
pub type Done = BTreeMap<usize, u64>;

impl Checkpoint {
    /// Opens the file, or makes it. `count` is the arguments that decide the jobs.
    pub fn open(path: &Path, count: &str) -> Result<(Checkpoint, Done), Failure> {
        let failed = |cause| unusable(path, cause);
        let refuse = |cause| Err(Failure::Refused(cause));
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path);
        let mut file = file.map_err(failed)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return refuse(say!("count.saved.in-use", path = path.display()));
        }
        let heading = format!("{FORMAT}\n{count}\n");
        // Some other file may be huge, so its start is looked at first.
        let mut bytes = Vec::new();
        (&file).take(1024).read_to_end(&mut bytes).map_err(failed)?;
        let start = String::from_utf8_lossy(&bytes).into_owned();
        let mut lines = start.trim_start_matches('\u{feff}').lines();
        match (lines.next(), lines.next()) {
            (None, _) => file.write_all(heading.as_bytes()).map_err(failed)?,
            (Some(FORMAT), Some(theirs)) if theirs == count => {}
            (Some(FORMAT), Some(theirs)) => {
                return refuse(say!(
                    "count.saved.other",
                    path = path.display(),
                    theirs = theirs,
                    ours = count
                ));
            }
            _ => return refuse(say!("count.saved.foreign", path = path.display())),
        }
        file.read_to_end(&mut bytes).map_err(failed)?;
        if bytes.last().is_some_and(|&last| last != b'\n') {
            file.write_all(b"\n").map_err(failed)?;
        }
        let done = String::from_utf8_lossy(&bytes)
            .lines()
            .filter_map(read)
            .collect();
        let (path, synced) = (path.to_owned(), Instant::now());
        Ok((Checkpoint { file, path, synced }, done))
    }

    pub fn add(&mut self, job: usize, count: u64) -> Result<(), Failure> {
        let mut written = self
            .file
            .write_all(format!("{}\n", line(job, count)).as_bytes());
        if self.synced.elapsed() > SYNC {
            self.synced = Instant::now();
            written = written.and_then(|()| self.file.sync_data());
        }
        written.map_err(|cause| unusable(&self.path, cause))
    }
}

fn unusable(path: &Path, cause: io::Error) -> Failure {
    Failure::Refused(say!(
        "count.saved.unusable",
        path = path.display(),
        cause = cause
    ))
}

fn line(job: usize, count: u64) -> String {
    const PRIME: u128 = 999_983;
    let check = ((job as u128) << 64 | u128::from(count)) % PRIME;
    format!("{job} {count} {check:06}")
}

fn read(text: &str) -> Option<(usize, u64)> {
    let mut numbers = text.split(' ');
    let (job, count) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    (text == line(job, count)).then_some((job, count))
}
