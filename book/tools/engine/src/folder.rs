//! A temporary folder that no other account can read, and that does not stay for good
//! even if its process is killed outright.
//!
//! ```text
//! queens-XXXXXX/
//!     lock     locked for as long as the process lives
//!     work/    the reader's source and input, and all that is made from them
//! ```
//!
//! The system frees a lock however its process ends. So a folder whose lock is free
//! has been left behind, and the next process to make one removes it.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;

const PREFIX: &str = "queens-";
const LOCK: &str = "lock";
const WORK: &str = "work";

/// What the lock file says. It is written once the lock is held, so neither a folder that
/// is still being made nor one of the reader's with a like name is taken for abandoned.
const SIGN: &[u8] = b"Queens removes this folder once this file is no longer locked.\n";

pub struct Folder {
    root: PathBuf,
    lock: Option<File>,
}

impl Folder {
    pub fn new() -> io::Result<Folder> {
        let parent = env::temp_dir();
        let mut builder = tempfile::Builder::new();
        // Windows gives each account a temporary folder of its own.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix(PREFIX).tempdir_in(&parent)?;
        // This comes before we write, since what was left may be what fills the disk.
        static SWEPT: Once = Once::new();
        SWEPT.call_once(|| remove_abandoned(&parent, root.path()));
        let mut lock = File::create_new(root.path().join(LOCK))?;
        // Where files cannot be locked, the folder goes unsigned, and only we remove it.
        if lock.lock().is_ok() {
            lock.write_all(SIGN)?;
        }
        fs::create_dir(root.path().join(WORK))?;
        Ok(Folder {
            root: root.keep(),
            lock: Some(lock),
        })
    }

    pub fn work(&self) -> PathBuf {
        self.root.join(WORK)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Some file systems keep a folder while a file in it is open.
        drop(self.lock.take());
        // What cannot be removed now is tried again by a later run.
        let _ = remove(&self.root);
    }
}

/// The lock file goes last, so that a folder which is half removed is still known for ours.
fn remove(root: &Path) -> io::Result<()> {
    match fs::remove_dir_all(root.join(WORK)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => fs::remove_dir_all(root),
    }
}

fn remove_abandoned(parent: &Path, ours: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_named = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_named && is_abandoned(&entry.path(), ours).unwrap_or(false) {
            let _ = remove(&entry.path());
        }
    }
}

fn is_abandoned(root: &Path, ours: &Path) -> io::Result<bool> {
    // A link is not followed: anyone can make one, and point it anywhere.
    let facts = fs::symlink_metadata(root)?;
    if !facts.is_dir() || owner(&facts) != owner(&fs::metadata(ours)?) {
        return Ok(false);
    }
    let lock = File::options()
        .read(true)
        .write(true)
        .open(root.join(LOCK))?;
    let mut sign = [0; SIGN.len()];
    Ok(lock.try_lock().is_ok() && (&lock).read_exact(&mut sign).is_ok() && sign == SIGN)
}

#[cfg(unix)]
fn owner(facts: &fs::Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::uid(facts)
}

#[cfg(not(unix))]
fn owner(_: &fs::Metadata) -> u32 {
    0
}
