//! A digest of the code that decides what a recording holds. `build.rs` works it out, since
//! what counts is the code that was compiled, and not what is on the disk when it runs.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The crates that the widgets' recordings call on. Those that these depend on are found.
const CRATES: [&str; 3] = ["queens-recorder", "queens-engine", "queens-solvers"];

/// Files and folders, given the workspace's.
pub fn sources(root: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let workspace = fs::read_to_string(root.join("Cargo.toml"))?;
    let folder_of = |name: &str| {
        let mut lines = workspace
            .lines()
            .filter(|it| it.starts_with(&format!("{name} = ")));
        let path = lines.find_map(|line| line.split_once("path = \"")?.1.split('"').next());
        path.ok_or_else(|| io::Error::other(format!("Cargo.toml gives no path for {name}")))
    };
    let own = ["Cargo.lock", "book/tools/builder/src/widgets"];
    let mut sources = BTreeSet::from(own.map(|path| root.join(path)));
    let mut crates = Vec::from(CRATES.map(str::to_owned));
    while let Some(name) = crates.pop() {
        let folder = root.join(folder_of(&name)?);
        let manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
        let code = Some(folder.join("src")).filter(|code| code.is_dir());
        if sources.insert(code.unwrap_or(folder)) {
            let lines = manifest
                .lines()
                .take_while(|it| *it != "[dev-dependencies]");
            let names = lines.filter_map(|line| line.split(['.', ' ']).next());
            crates.extend(
                names
                    .filter(|it| it.starts_with("queens-"))
                    .map(str::to_owned),
            );
        }
    }
    Ok(sources)
}

/// Of everything in a file, or under a folder.
pub fn digest(path: &Path) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    if path.is_dir() {
        let inside = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        for path in inside.collect::<io::Result<BTreeSet<_>>>()? {
            (path.file_name(), digest(&path)?).hash(&mut hasher);
        }
    } else if path.is_file() {
        fs::read(path)?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}

#[test]
fn a_recording_depends_on_the_recorder_and_on_all_that_it_uses() {
    let root = crate::project::root();
    let sources = sources(root).unwrap();
    let counts = |folder: &str| sources.contains(&root.join(folder));
    for folder in ["book/tools/recorder/src", "book/tools/code/src", "src"] {
        assert!(counts(folder), "{folder}");
    }
    assert!(!counts("book/tools/tutor/src"));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("preludes")).unwrap();
    let with = |prelude| {
        fs::write(folder.path().join("preludes/python.py"), prelude).unwrap();
        digest(folder.path()).unwrap()
    };
    assert_eq!(with("one"), with("one"));
    assert_ne!(with("one"), with("two"));
}
