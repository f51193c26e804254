//! Compiled programs that outlast the process, each under a digest of all that it was made from.

use queens_code::job::Job;
use queens_code::language::Compiler;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

/// Holds the compiler's warnings, beside what it made.
const SAID: &str = "queens-compiler";

/// The folder in which one program is kept, or would be.
pub struct Kept(PathBuf);

impl Kept {
    /// `tool` is the compiler's path.
    pub fn new(store: &Path, job: &Job, compiler: &Compiler, tool: OsString) -> io::Result<Kept> {
        let mut hasher = DefaultHasher::new();
        (version(tool)?, job.language.toolchain.environment).hash(&mut hasher);
        (
            compiler.tool.arguments,
            compiler.dialects,
            compiler.arguments(job.build),
        )
            .hash(&mut hasher);
        (job.file(), &job.source).hash(&mut hasher);
        Ok(Kept(store.join(format!("{:016x}", hasher.finish()))))
    }

    /// Copies the program into `folder`, and gives what its compiler said. `None` if it is not kept.
    pub fn restore(&self, folder: &Path) -> io::Result<Option<String>> {
        if !self.0.is_dir() {
            return Ok(None);
        }
        copy(&self.0, folder)?;
        fs::read_to_string(self.0.join(SAID)).map(Some)
    }

    /// Keeps all that is in `folder`. Another process sees the whole of it, or nothing.
    pub fn keep(&self, folder: &Path, said: &str) -> io::Result<()> {
        let store = self.0.parent().expect("it is in the store");
        fs::create_dir_all(store)?;
        let draft = tempfile::tempdir_in(store)?;
        copy(folder, draft.path())?;
        fs::write(draft.path().join(SAID), said)?;
        match fs::rename(&draft, &self.0) {
            // Another process was first.
            Err(_) if self.0.is_dir() => Ok(()),
            renamed => renamed,
        }
    }
}

/// A compiler's path says too little, since what stands there may only start another.
fn version(tool: OsString) -> io::Result<Vec<u8>> {
    static ASKED: Mutex<BTreeMap<OsString, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let mut asked = ASKED.lock().unwrap_or_else(PoisonError::into_inner);
    if !asked.contains_key(&tool) {
        let said = Command::new(&tool).arg("--version").output()?;
        asked.insert(
            tool.clone(),
            [tool.as_encoded_bytes(), &said.stdout].concat(),
        );
    }
    Ok(asked[&tool].clone())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        match entry.file_type()?.is_dir() {
            true => copy(&entry.path(), &target)?,
            false => drop(fs::copy(entry.path(), target)?),
        }
    }
    Ok(())
}
