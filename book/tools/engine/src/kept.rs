//! Compiled programs that outlast the process, each under a digest of all that it was made from.

use crate::tools;
use queens_code::job::Job;
use queens_code::language::Compiler;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

/// Holds the compiler's warnings, beside what it made. Its date is that of the last use.
const SAID: &str = "queens-compiler";

/// A store holds this many programs, which is more than `cargo test` compiles.
const CAPACITY: usize = 1000;

/// The variable by which a test has the command that it starts use the [`test_store`].
pub const TEST_STORE: &str = "QUEENS_TEST_STORE";

/// For a test: where compiled programs wait for the next `cargo test`, under Cargo's target folder.
///
/// # Panics
/// If the system cannot say where this executable is.
pub fn test_store() -> PathBuf {
    let mut folder = env::current_exe().expect("a test has an executable");
    while folder.pop() && folder.ends_with("deps") {}
    folder.join("programs")
}

/// The folder in which one program is kept, or would be.
pub struct Kept(PathBuf);

impl Kept {
    /// `tool` is the compiler's path.
    pub fn new(store: &Path, job: &Job, compiler: &Compiler, tool: OsString) -> Kept {
        let mut hasher = DefaultHasher::new();
        // The path says too little, since what stands there may only start another compiler.
        let version = tools::version(tool.as_ref());
        (tool, version, job.language.toolchain.environment).hash(&mut hasher);
        (
            compiler.tool.arguments,
            compiler.local,
            compiler.headers,
            compiler.dialects,
            compiler.arguments(job.build),
        )
            .hash(&mut hasher);
        (job.file(), &job.source).hash(&mut hasher);
        Kept(store.join(format!("{:016x}", hasher.finish())))
    }

    /// Copies the program into `folder`, and gives what its compiler said. `None` if it is not kept.
    pub fn restore(&self, folder: &Path) -> io::Result<Option<String>> {
        let restored = copy(&self.0, folder).and_then(|()| {
            let said = self.0.join(SAID);
            (fs::File::options().write(true).open(&said)?).set_modified(SystemTime::now())?;
            fs::read_to_string(said)
        });
        match restored {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            restored => restored.map(Some),
        }
    }

    /// Keeps all that is in `folder`. Another process sees the whole of it, or nothing.
    pub fn keep(&self, folder: &Path, said: &str) -> io::Result<()> {
        let store = self.0.parent().expect("it is in the store");
        fs::create_dir_all(store)?;
        make_room(store)?;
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

/// Removes the programs that have gone unused for longest.
fn make_room(store: &Path) -> io::Result<()> {
    let used = |entry: io::Result<fs::DirEntry>| {
        let folder = entry.ok()?.path();
        let said = folder.join(SAID).metadata().ok()?;
        Some((said.modified().ok()?, folder))
    };
    let mut programs = Vec::from_iter(fs::read_dir(store)?.filter_map(used));
    programs.sort();
    for (_, folder) in programs.iter().rev().skip(CAPACITY - 1) {
        // It leaves in one move, so that nobody finds half. Another process may have been first.
        let bin = tempfile::tempdir_in(store)?;
        fs::rename(folder, bin.path().join("old")).ok();
    }
    Ok(())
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

#[test]
fn a_full_store_loses_the_program_that_was_used_longest_ago() {
    let (store, work) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let kept = |number: usize| Kept(store.path().join(number.to_string()));
    for number in 0..CAPACITY {
        fs::create_dir(kept(number).0).unwrap();
        let said = fs::File::create(kept(number).0.join(SAID)).unwrap();
        let age = std::time::Duration::from_secs(10 * (CAPACITY - number) as u64);
        said.set_modified(SystemTime::now() - age).unwrap();
    }
    let is_kept = |number| kept(number).restore(work.path()).unwrap().is_some();
    assert!(is_kept(0));
    kept(CAPACITY).keep(work.path(), "").unwrap();
    assert_eq!([0, 1, 2, CAPACITY].map(is_kept), [true, false, true, true]);
    assert_eq!(fs::read_dir(&store).unwrap().count(), CAPACITY);
}
