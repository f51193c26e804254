//! The file from which an interrupted count goes on.
//!
//! Its first line is `queens checkpoint 2`, and its second says which count it is
//! for. Then each finished job adds a line: its position in the shard, its count,
//! and a checksum. Lines are only added, so a crash can spoil at most the last, and
//! a job whose line is spoilt is counted again.
//!
//! The checksum covers which count the line is for, so a line from another file is
//! spoilt too, however it came here. In version 1 it does not. So a file that shows
//! any sign of another count is refused: its heading, a job that this count does
//! not have, or two results for one job.

use crate::fingerprint::fingerprint;
use crate::outcome::Failure;
use crate::whole;
use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const VERSION_1: &str = "queens checkpoint 1";
const VERSION_2: &str = "queens checkpoint 2";

/// How much work a power cut may cost.
const SYNC: Duration = Duration::from_secs(10);

pub struct Checkpoint {
    file: File,
    path: PathBuf,
    /// What each checksum covers besides its own line. Version 1 has nothing.
    owner: Option<String>,
    synced: Instant,
}

/// The count of each finished job, by its position.
pub type Done = BTreeMap<usize, u64>;

impl Checkpoint {
    /// Opens the file, or makes it. `count` is the arguments that decide the jobs, and
    /// `jobs` is how many there are.
    pub fn open(path: &Path, count: &str, jobs: usize) -> Result<(Checkpoint, Done), Failure> {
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
        // Some other file may be huge, so its start is looked at first.
        let mut bytes = Vec::new();
        (&file).take(1024).read_to_end(&mut bytes).map_err(failed)?;
        let start = String::from_utf8_lossy(&bytes).into_owned();
        let mut lines = start.trim_start_matches('\u{feff}').lines();
        let (version, opening) = match (lines.next(), lines.next()) {
            (None, _) => (VERSION_2, format!("{VERSION_2}\n{count}\n")),
            (Some(version @ (VERSION_1 | VERSION_2)), Some(theirs)) if theirs == count => {
                file.read_to_end(&mut bytes).map_err(failed)?;
                let is_cut_short = !bytes.ends_with(b"\n");
                (version, if is_cut_short { "\n" } else { "" }.to_owned())
            }
            (Some(VERSION_1 | VERSION_2), Some(theirs)) => {
                return refuse(say!(
                    "count.saved.other",
                    path = path.display(),
                    theirs = theirs,
                    ours = count
                ));
            }
            _ => return refuse(say!("count.saved.foreign", path = path.display())),
        };
        let checkpoint = Checkpoint {
            file,
            path: path.to_owned(),
            owner: (version != VERSION_1).then(|| format!("{count} {jobs}")),
            synced: Instant::now(),
        };
        let done = checkpoint.done(&String::from_utf8_lossy(&bytes), count, jobs)?;
        whole::append_to(&checkpoint.file, opening.as_bytes()).map_err(failed)?;
        Ok((checkpoint, done))
    }

    pub fn add(&mut self, job: usize, count: u64) -> Result<(), Failure> {
        let line = self.line(job, count) + "\n";
        let mut written = whole::append_to(&self.file, line.as_bytes());
        if self.synced.elapsed() > SYNC {
            self.synced = Instant::now();
            written = written.and_then(|()| self.file.sync_data());
        }
        written.map_err(|cause| unusable(&self.path, cause))
    }

    fn done(&self, text: &str, count: &str, jobs: usize) -> Result<Done, Failure> {
        let mut done = Done::new();
        for (line, number) in text.lines().zip(1..) {
            let is_of_another_count = match self.read(line) {
                Some((job, found)) => job >= jobs || *done.entry(job).or_insert(found) != found,
                None => line.contains(" --method ") && line != count,
            };
            if is_of_another_count {
                let path = self.path.display();
                let cause = say!("count.saved.mixed", path = path, line = number);
                return Err(Failure::Refused(cause));
            }
        }
        Ok(done)
    }

    fn line(&self, job: usize, count: u64) -> String {
        const PRIME: u128 = 999_983;
        let check = match &self.owner {
            Some(owner) => fingerprint(&format!("{owner} {job} {count}")),
            None => format!("{:06}", ((job as u128) << 64 | u128::from(count)) % PRIME),
        };
        format!("{job} {count} {check}")
    }

    fn read(&self, line: &str) -> Option<(usize, u64)> {
        let mut numbers = line.split(' ');
        let (job, count) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
        (line == self.line(job, count)).then_some((job, count))
    }
}

fn unusable(path: &Path, cause: io::Error) -> Failure {
    Failure::Refused(say!(
        "count.saved.unusable",
        path = path.display(),
        cause = cause
    ))
}
