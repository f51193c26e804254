//! The temporary folders in which the reader's programs run.

use crate::run::command;
use queens_code::language::PYTHON;
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::Duration;

/// Says that it has started, and works until it is ended.
const WAITING: &str = "import os, time
open(os.environ['STARTED'], 'w').close()
while True: sum(range(1000000)); time.sleep(0.1)";

fn entries(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_folder_is_private_and_a_later_run_removes_only_what_a_dead_one_left() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let [home, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (home, temporary) = (home.path(), temporary.path());
    fs::write(home.join("waits.py"), WAITING).unwrap();
    fs::write(home.join("ends.py"), "print(1)").unwrap();
    let step = |file| {
        let mut queens = command(&["step", file]);
        queens.current_dir(home).env("TMPDIR", temporary);
        queens.env("STARTED", home.join("started"));
        queens.stdin(Stdio::null()).spawn().unwrap()
    };
    let start = || {
        let (before, mut child) = (entries(temporary), step("waits.py"));
        while fs::remove_file(home.join("started")).is_err() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        (child, (&entries(temporary) - &before).pop_first().unwrap())
    };
    let ((living, in_use), (dying, left)) = (start(), start());
    kill(dying);
    assert_eq!(left.metadata().unwrap().permissions().mode() & 0o777, 0o700);

    let sign = fs::read(left.join("lock")).unwrap();
    let lookalike = |folder: PathBuf, lock: &[u8]| {
        fs::create_dir_all(folder.join("work")).unwrap();
        fs::write(folder.join("lock"), lock).unwrap();
        folder
    };
    let link = temporary.join("queens-link");
    symlink(lookalike(home.join("linked"), &sign), &link).unwrap();
    let readers_own = lookalike(temporary.join("queens-mine"), b"");
    let mut kept = BTreeSet::from([in_use, link, readers_own]);
    // Only the superuser can give a folder away, or could remove another's.
    let anothers = lookalike(temporary.join("queens-theirs"), &sign);
    kept.extend(chown(&anothers, Some(54321), None).map(|()| anothers));

    let ended = step("ends.py").wait().unwrap();
    let after = entries(temporary);
    kill(living);
    assert!(ended.success());
    assert_eq!(after, kept);
    assert!(kept.iter().all(|folder| folder.join("work").is_dir()));
}
