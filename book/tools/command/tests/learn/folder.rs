//! The learner's folder: nothing in it is lost, and every trouble has a clear message.

use super::course::names;
use super::{learn, said, source};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use tempfile::TempDir;

fn course() -> TempDir {
    let folder = tempfile::Builder::new()
        .prefix("八 皇后 ")
        .tempdir()
        .unwrap();
    said(&mut learn(folder.path(), &["init", "."]), 0);
    folder
}

fn state(folder: &TempDir, name: &str) -> String {
    let list = said(&mut learn(folder.path(), &["list"]), 0);
    let line = list
        .lines()
        .find(|line| line.starts_with(&format!("  {name} ")));
    line.unwrap().split_whitespace().nth(2).unwrap().to_owned()
}

#[test]
fn init_adds_only_what_is_missing() {
    let folder = course();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let (manifest, starter) = (read("Cargo.toml"), read("count.rs"));
    fs::write(folder.path().join("is_safe.rs"), "mine").unwrap();
    fs::remove_file(folder.path().join("count.rs")).unwrap();
    let complaint = said(&mut learn(folder.path(), &["check", "count"]), 2);
    assert!(complaint.contains("count.rs is missing") && complaint.contains("reset count"));
    said(&mut learn(folder.path(), &["init", "."]), 0);
    assert_eq!(read("is_safe.rs"), "mine");
    assert_eq!((read("Cargo.toml"), read("count.rs")), (manifest, starter));
}

#[test]
fn another_package_keeps_its_manifest() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = folder.path().join("Cargo.toml");
    fs::write(&manifest, "[package]\nname = \"mine\"\n").unwrap();
    said(&mut learn(folder.path(), &["init", "."]), 0);
    assert_eq!(
        fs::read_to_string(manifest).unwrap(),
        "[package]\nname = \"mine\"\n"
    );
}

#[test]
fn reset_keeps_every_copy() {
    let folder = course();
    let file = folder.path().join("count.rs");
    let starter = fs::read(&file).unwrap();
    for (number, work) in [(1, &b"first"[..]), (2, b"\xff\x00 not even text")] {
        fs::write(&file, work).unwrap();
        let printed = said(&mut learn(folder.path(), &["reset", "count"]), 0);
        let copy = format!("count-{number}.rs");
        assert!(printed.contains(&copy), "{printed}");
        assert_eq!(
            fs::read(folder.path().join("saved").join(copy)).unwrap(),
            work
        );
        assert_eq!(fs::read(&file).unwrap(), starter);
    }
}

#[test]
fn hints_open_one_at_a_time() {
    let folder = course();
    for open in [1, 2, 3, 3] {
        let printed = said(&mut learn(folder.path(), &["hint", "is_safe"]), 0);
        assert_eq!(printed.matches(" of 3\n").count(), open);
    }
}

#[test]
fn progress_of_version_1_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let progress =
        "version 1\r\nadded count yes\r\nfrom-a-later release\r\npassed count af63dc4c8601ec8c";
    fs::write(folder.path().join("queens-progress.txt"), progress).unwrap();
    fs::write(folder.path().join("count.rs"), "a").unwrap();
    assert_eq!(state(&folder, "count"), "passed");
    assert!(folder.path().join("is_safe.rs").exists());
    fs::write(folder.path().join("count.rs"), "b").unwrap();
    assert_eq!(state(&folder, "count"), "started");
}

/// The released command made these files: `init`, a pass of `is_safe`, and a hint for `count`.
const RELEASED: [(&str, &str); 3] = [
    (
        "queens-progress.txt",
        include_str!("released/queens-progress.txt"),
    ),
    ("is_safe.rs", include_str!("released/is_safe.rs")),
    ("count.rs", include_str!("released/count.rs")),
];

fn released() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in RELEASED {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_released_folder_opens_unchanged() {
    let folder = released();
    assert_eq!(
        [state(&folder, "is_safe"), state(&folder, "count")],
        ["passed", "-"]
    );
    for (name, text) in RELEASED {
        // Exercises that are newer than the folder are added to it.
        assert!(
            fs::read_to_string(folder.path().join(name))
                .unwrap()
                .starts_with(text)
        );
    }
    assert!(said(&mut learn(folder.path(), &["hint", "count"]), 0).contains("Hint 2 of"));
}

#[test]
fn a_damaged_progress_file_keeps_all_that_can_be_read() {
    let text = RELEASED[0].1;
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let (early, late) = text.split_at(text.find("hints").unwrap());
    for damaged in [
        text.replace("passed", "pas\0sed").into_bytes(),
        format!("{}\0\0\0{late}", early.trim_end()).into_bytes(),
        utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
        [utf16(early), late.into()].concat(),
    ] {
        let folder = released();
        let file = folder.path().join("queens-progress.txt");
        fs::write(&file, &damaged).unwrap();
        let printed = said(&mut learn(folder.path(), &["hint", "count"]), 0);
        assert!(
            printed.contains("Hint 2 of") && printed.contains("Warning"),
            "{printed}"
        );
        assert_eq!(
            fs::read(folder.path().join("saved/queens-progress-1.txt")).unwrap(),
            damaged
        );
        let repaired = fs::read(&file).unwrap();
        assert!(!said(&mut learn(folder.path(), &["list"]), 0).contains("Warning"));
        assert_eq!(state(&folder, "is_safe"), "passed");
        assert_eq!(fs::read(&file).unwrap(), repaired);
    }
}

#[test]
#[cfg(unix)]
fn a_folders_name_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let mut init = learn(folder.path(), &["init", "a\x1b[2Jb"]);
    let printed = said(init.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), 0);
    assert!(
        printed.contains("[2Jb") && !printed.contains('\x1b'),
        "{printed:?}"
    );
}

#[test]
fn a_checkout_gets_a_copy_that_is_a_workspace_of_its_own() {
    let checkout = tempfile::tempdir().unwrap();
    fs::create_dir_all(checkout.path().join("book/exercises/src")).unwrap();
    fs::write(checkout.path().join("book/exercises/src/course.rs"), "").unwrap();
    fs::write(checkout.path().join("Cargo.toml"), "[workspace]").unwrap();
    said(&mut learn(checkout.path(), &[]), 0);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--offline", "--no-deps", "--format-version=1"]);
    let metadata = cargo
        .current_dir(checkout.path().join("my-exercises"))
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let targets = metadata["packages"][0]["targets"].as_array().unwrap();
    assert_eq!(targets.len(), names().len());
}

#[test]
fn troubles_are_named() {
    let (folder, nowhere) = (course(), tempfile::tempdir().unwrap());
    let misspelt = said(&mut learn(folder.path(), &["check", "issafe"]), 2);
    assert!(misspelt.contains("Did you mean `is_safe`?"));
    assert!(said(&mut learn(nowhere.path(), &["watch"]), 2).contains("queens learn init"));
    let mut check = learn(folder.path(), &["check", "count", "--lang", "zh"]);
    let no_rustc = said(check.env("PATH", nowhere.path()).env_remove("RUSTC"), 2);
    assert!(no_rustc.contains("找不到 Rust 编译器"), "{no_rustc}");
}

#[test]
fn watch_checks_a_save_and_moves_on() {
    let folder = course();
    let mut watch = learn(folder.path(), &["watch", "same_diagonal"]);
    let mut watch = watch
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keys = watch.stdin.take().unwrap();
    let (done, wait) = std::sync::mpsc::channel::<()>();
    // Quitting ends its output, so a watch that misses the save fails and does not hang.
    std::thread::spawn(move || {
        let _ = wait.recv_timeout(std::time::Duration::from_secs(120));
        // The line before the key is GBK.
        keys.write_all(b"\xb0\xcb\nq\n").unwrap();
    });
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut expect = |text| {
        assert!(
            lines.any(|line| line.unwrap().contains(text)),
            "no `{text}`"
        )
    };
    expect("Edit same_diagonal.rs");
    fs::write(
        folder.path().join("same_diagonal.rs"),
        source("same_diagonal", "solution.rs"),
    )
    .unwrap();
    expect("same_diagonal passes");
    expect("] 1 of ");
    expect("Edit is_safe.rs");
    drop(done);
    assert!(watch.wait().unwrap().success());
    assert_eq!(state(&folder, "same_diagonal"), "passed");
}
