//! Every write of a file: it happens whole, or not at all.
//!
//! A full disk or a kill must not leave half a file, which a later run would take for
//! the reader's own. So a file is written under another name, and then renamed.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// Writes a file unless there is one, and says whether it did.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match beside(path, bytes, None)?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        // Some file systems, such as a virtual machine's shared folder, have only the plain rename.
        Err(refused) => Ok(refused.file.persist(path).map(|_| true)?),
    }
}

/// Writes a file, in place of any that is there. That one keeps its permissions, and a
/// symbolic link still leads to it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it refuses a file that is read-only, as a rename would not.
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(beside(path, bytes, None)?.persist(path).map(drop)?);
        }
        old => old?,
    };
    let Some(facts) = old.metadata().ok().filter(fs::Metadata::is_file) else {
        // A device or a pipe, such as /dev/null, holds nothing to spoil.
        return old.write_all(bytes);
    };
    drop(old);
    let path = fs::canonicalize(path)?;
    let new = beside(&path, bytes, Some(facts.permissions()))?;
    Ok(new.persist(&path).map(drop)?)
}

/// Adds to the end of a file, which is made if need be, and takes back a part that
/// did not fit. It is for files that another program may be writing too, whose work
/// a rename would lose.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    append_to(
        &File::options().append(true).create(true).open(path)?,
        bytes,
    )
}

/// The same, for a file that is open for appending.
pub fn append_to(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(bytes).inspect_err(|_| {
        // The first error is the one to tell.
        let _ = file.set_len(length);
    })
}

/// A file next to `path` with all the bytes on the disk. It is removed if it is dropped.
fn beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut new = tempfile::Builder::new()
        .prefix(".queens-")
        .make_in(folder, |path| File::create_new(path))?;
    let file = new.as_file_mut();
    // A file system that has no permissions has none to keep.
    let _ = permissions.map(|permissions| file.set_permissions(permissions));
    file.write_all(bytes)?;
    file.sync_data()?;
    Ok(new)
}
