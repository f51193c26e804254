//! `queens count --checkpoint`.

use crate::reference::SOLUTIONS;
use crate::run::command;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn counting(arguments: &str, file: &Path) -> Command {
    let mut queens = command(&["count"]);
    queens
        .args(arguments.split(' '))
        .arg("--checkpoint")
        .arg(file);
    queens
}

fn total(output: Output) -> u64 {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

fn lines(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

#[test]
fn a_count_that_is_killed_goes_on_and_repeats_no_job() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved");
    let n = if cfg!(debug_assertions) { 11 } else { 13 };
    let count = format!("{n} --method plain");
    let mut child = counting(&count, &file).spawn().unwrap();
    while lines(&file).len() < 5 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let (before, jobs) = (lines(&file), queens::parallel::openings(n).len());
    assert!(before.len() < jobs);

    let resumed = counting(&format!("{count} --threads 2"), &file).output();
    assert_eq!(total(resumed.unwrap()), SOLUTIONS[n]);
    assert!(lines(&file).starts_with(&before));
    assert_eq!(lines(&file).len(), 2 + jobs);
}

#[test]
fn a_spoilt_line_is_counted_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved");
    let run = || total(counting("9", &file).output().unwrap());
    assert_eq!(run(), SOLUTIONS[9]);
    let mut saved = lines(&file);
    let whole = saved.len();
    saved[2] = saved[2].replacen(' ', " 1", 1);
    saved[whole - 1].pop();
    fs::write(&file, format!("\u{feff}{}", saved.join("\r\n"))).unwrap();
    assert_eq!((run(), run()), (SOLUTIONS[9], SOLUTIONS[9]));
    assert_eq!(lines(&file).len(), whole + 2);
}

#[test]
fn a_file_that_is_not_this_counts_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved");
    let refused = |count| refusal(counting(count, &file).output().unwrap());
    fs::write(&file, "my notes").unwrap();
    assert!(refused("8").contains("is not a checkpoint"));
    assert_eq!(lines(&file), ["my notes"]);

    fs::remove_file(&file).unwrap();
    total(counting("8 --shard 1/2", &file).output().unwrap());
    let saved = lines(&file);
    assert!(refused("8 --shard 2/2").contains("is for `count 8 --method fastest --shard 1/2`"));
    let held = fs::File::open(&file).unwrap();
    held.lock().unwrap();
    assert!(refused("8 --shard 1/2").contains("another count is using"));
    drop(held);
    assert_eq!(lines(&file), saved);
}

/// Some of the jobs of three counts, as the first release saved them.
const RELEASED: [&str; 3] = [
    include_str!("checkpoints/fastest.txt"),
    include_str!("checkpoints/symmetry.txt"),
    include_str!("checkpoints/plain.txt"),
];

fn heading(saved: &str) -> &str {
    saved.lines().nth(1).unwrap()
}

fn without_heading(saved: &str) -> &str {
    saved.splitn(3, '\n').last().unwrap()
}

#[test]
fn a_checkpoint_of_version_1_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let [file, fresh] = ["saved", "fresh"].map(|name| folder.path().join(name));
    for saved in RELEASED {
        let run = |file| total(counting(heading(saved), file).output().unwrap());
        fs::write(&file, saved).unwrap();
        fs::write(&fresh, "").unwrap();
        assert_eq!([run(&file), run(&file)], [run(&fresh); 2]);
        assert_eq!(
            lines(&file).len(),
            lines(&fresh).len(),
            "a job was repeated"
        );
    }
}

#[test]
fn joined_checkpoints_are_refused_or_counted_rightly() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved");
    let run = |count: &str, saved: &str| {
        fs::write(&file, saved).unwrap();
        counting(count, &file).output().unwrap()
    };
    let finished = |count| (total(run(count, "")), fs::read_to_string(&file).unwrap());
    let (first, second) = ("10 --shard 1/2", "10 --shard 2/2");
    let ((ours, a), (theirs, b)) = (finished(first), finished(second));
    assert_ne!(ours, theirs);
    for saved in [
        format!("{a}{a}"),
        format!("{a}{}", without_heading(&b)),
        b.replace("2/2", "1/2"),
    ] {
        assert_eq!(total(run(first, &saved)), ours, "{saved}");
    }

    let [old, _, other] = RELEASED;
    let jobs_of = |saved| format!("{old}{}", without_heading(saved));
    let heading_of = |saved| format!("{old}{}\n", heading(saved));
    let cut_short = format!("{}{b}", &a[..a.len() - 3]);
    for saved in [a.clone() + &b, cut_short, heading_of(other), jobs_of(other)] {
        assert!(refusal(run(heading(&saved), &saved)).contains("part of another count"));
        assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    }
}
