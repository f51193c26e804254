//! `queens learn check --all`, on a learner's own folder and on what a class hands in.

use super::{learn, said, source};
use queens_code::language::PYTHON;
use queens_engine::can_test;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

const WRONG: &str = "def is_safe(columns, row):\n    return True\n";

fn zip(path: &Path, files: &[(&str, &str)]) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[track_caller]
fn folders(here: &Path, paths: &[&str], status: i32) -> Vec<Value> {
    let mut command = learn(here, &["check", "--json", "--all"]);
    let output = command.args(paths).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    printed["folders"].as_array().unwrap().clone()
}

fn mark<'a>(folder: &'a Value, name: &str) -> &'a Value {
    let mut marks = folder["exercises"].as_array().unwrap().iter();
    marks.find(|mark| mark["name"] == name).unwrap()
}

#[test]
fn a_forged_pass_is_not_believed_and_nothing_is_written() {
    if !can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (here, progress) = (folder.path(), folder.path().join("queens-progress.txt"));
    assert!(said(&mut learn(here, &["check", "--all"]), 2).contains("learn init"));
    said(&mut learn(here, &["init", ".", "--code", "python"]), 0);
    fs::write(here.join("is_safe.py"), WRONG).unwrap();
    fs::remove_file(here.join("count.py")).unwrap();
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let fingerprint = WRONG.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let forged =
        fs::read_to_string(&progress).unwrap() + &format!("passed is_safe.py {fingerprint:016x}\n");
    fs::write(&progress, &forged).unwrap();
    assert!(said(&mut learn(here, &["list"]), 0).contains("] 1 of"));

    let mine = &folders(here, &[], 1)[0];
    assert_eq!(mine["passed"], 0);
    let states = ["is_safe", "place", "count"].map(|name| &mark(mine, name)["state"]);
    assert_eq!(states, ["failed", "untouched", "missing"]);
    assert!(mark(mine, "is_safe")["verdict"]["counterexample"].is_object());
    assert_eq!(fs::read_to_string(&progress).unwrap(), forged);
    assert!(!here.join("count.py").exists());
}

#[test]
fn a_class_gives_one_table_from_which_no_zip_drops_out() {
    if !can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (here, class) = (folder.path(), folder.path().join("class"));
    fs::create_dir_all(class.join("cy/my-queens")).unwrap();
    let right = source("is_safe", "solution.py");
    let starter = source("is_safe", "starter.rs");
    let (as_saved, long) = (
        format!("\u{feff}{}", right.replace('\n', "\r\n")),
        "#".repeat((1 << 20) + 1),
    );
    zip(
        &class.join("ada.zip"),
        &[
            ("my-queens\\is_safe.py", &as_saved),
            ("my-queens\\is_safe.rs", &starter),
        ],
    );
    zip(
        &class.join("bo.ZIP"),
        &[
            ("my-queens/count.py", &long),
            ("my-queens/saved/is_safe-1.py", &right),
        ],
    );
    fs::write(class.join("cy/my-queens/is_safe.py"), WRONG).unwrap();
    fs::write(class.join("di.rar"), "not a zip").unwrap();
    zip(&class.join("ed.zip"), &[("notes.txt", "")]);

    let table = said(&mut learn(here, &["check", "--all", "class"]), 2);
    let row = |name: &str| {
        table
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .map(|signs| signs.replace(' ', ""))
    };
    assert_eq!(row("is_safe").unwrap(), "+.x..");
    assert_eq!(row("count").unwrap(), ".?...");
    assert_eq!(row("place"), None);
    for said in [
        "ada.zip: 1 of",
        "1 MiB",
        "di.rar: it is neither",
        "ed.zip: no exercise",
    ] {
        assert!(table.contains(said), "{table}");
    }

    let found = folders(&class, &["di.rar", "ada.zip"], 2);
    assert!(found[0]["error"].is_string());
    assert_eq!(
        json!([found[1]["path"], found[1]["passed"]]),
        json!(["ada.zip", 1])
    );
    let passed = mark(&found[1], "is_safe");
    assert_eq!(passed["file"], "is_safe.py");
    for lang in ["en", "zh"] {
        let path = format!("{}/book/{lang}/src/command.md", env!("CARGO_MANIFEST_DIR"));
        let appendix = fs::read_to_string(path).unwrap();
        for field in [&found[1], passed]
            .iter()
            .flat_map(|it| it.as_object().unwrap().keys())
        {
            assert!(appendix.contains(&format!("`{field}`")), "no `{field}`");
        }
    }
    assert!(
        said(
            &mut learn(&class, &["check", "--all", "ada.zip", "typo.zip"]),
            2
        )
        .contains("no file typo.zip")
    );
    assert!(said(&mut learn(here, &["check", "is_safe", "--all"]), 2).contains("cannot be used"));
    assert!(said(&mut learn(here, &["check"]), 2).contains("missing"));
}
