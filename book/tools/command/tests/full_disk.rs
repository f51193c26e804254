//! A write that fails part of the way leaves no part of a file.

use crate::run::program;
use queens_code::language::PYTHON;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

const PLENTY: &str = "unlimited";

/// The command's status, where no file can grow past so many blocks of 512 or 1,024 bytes.
fn status(folder: &Path, blocks: &str, arguments: &str) -> i32 {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", &script])
        .arg(program())
        .current_dir(folder);
    let output = shell.env("QUEENS_LANG", "en").output().unwrap();
    output.status.code().unwrap()
}

fn files(folder: &Path) -> BTreeMap<OsString, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read =
        |entry: fs::DirEntry| Some((entry.file_name(), fs::read_to_string(entry.path()).ok()?));
    entries.filter_map(read).collect()
}

#[test]
fn a_learners_folder_comes_out_as_if_there_had_been_room() {
    let [roomy, full] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (roomy, full) = (roomy.path(), full.path());
    assert_eq!(status(roomy, PLENTY, "learn init ."), 0);
    let statuses = ["0", "1", PLENTY].map(|blocks| status(full, blocks, "learn init ."));
    assert_eq!((statuses, files(full)), ([2, 2, 0], files(roomy)));

    for emptied in ["count.rs", "Cargo.toml"] {
        fs::write(full.join(emptied), "").unwrap();
    }
    let statuses = ["0", "1", PLENTY].map(|blocks| status(full, blocks, "learn init ."));
    assert_eq!((statuses, files(full)), ([2, 2, 0], files(roomy)));

    fs::write(full.join("count.rs"), "\n").unwrap();
    assert_eq!(status(full, "0", "learn reset count"), 2);
    assert_eq!(fs::read_to_string(full.join("count.rs")).unwrap(), "\n");
    assert!(files(&full.join("saved")).is_empty());
}

#[test]
fn a_page_is_replaced_whole_or_kept() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (folder, page) = (folder.path(), folder.path().join("a.py.html"));
    fs::write(folder.join("a.py"), "print(1)").unwrap();
    assert_eq!(status(folder, PLENTY, "step a.py"), 0);
    let before = files(folder);
    let whole = fs::read(&page).unwrap();
    let too_few = (whole.len() / 1024 - 1).to_string();
    assert_eq!(status(folder, &too_few, "step a.py"), 2);
    assert_eq!(status(folder, &too_few, "step a.py --out new.html"), 2);
    assert!(files(folder) == before);

    // Half a page is replaced, behind its link and with its permissions.
    let real = folder.join("real.html");
    fs::write(&real, &whole[..4096]).unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    fs::remove_file(&page).unwrap();
    symlink(&real, &page).unwrap();
    assert_eq!(status(folder, PLENTY, "step a.py"), 0);
    assert!(fs::read_to_string(&real).unwrap().contains("</html>"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_checkpoint_keeps_only_whole_lines() {
    let folder = tempfile::tempdir().unwrap();
    let run = |blocks| {
        status(
            folder.path(),
            blocks,
            "count 8 --method plain --checkpoint saved",
        )
    };
    assert_eq!(["0", "1"].map(run), [2, 2]);
    let saved = fs::read_to_string(folder.path().join("saved")).unwrap();
    assert!(
        saved.ends_with('\n') && saved.lines().count() > 2,
        "{saved}"
    );
    assert_eq!(run(PLENTY), 0);
}
