//! `queens learn`. Each check compiles a program, so the long tests are left to
//! `cargo test --release`.

mod batch;
mod causes;
mod course;
mod folder;
mod further;
mod languages;
mod marking;
mod misleading;
mod predictions;
mod spellings;
mod verdicts;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

fn exercises() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("book/exercises")
}

fn source(name: &str, file: &str) -> String {
    let text = fs::read_to_string(exercises().join(name).join(file)).unwrap();
    text.replace("\r\n", "\n")
}

/// `source` with `right` replaced, which must be there.
fn edit(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "no `{right}` in\n{source}");
    source.replacen(right, wrong, 1)
}

fn learn(folder: &Path, arguments: &[&str]) -> Command {
    let mut queens = crate::run::command(&["learn"]);
    queens.args(arguments).current_dir(folder);
    queens.env_remove("CARGO_PKG_NAME");
    queens.stdin(Stdio::null());
    queens
}

/// All that it printed, once its status is known to be `status`.
#[track_caller]
fn said(command: &mut Command, status: i32) -> String {
    let Output {
        status: ended,
        stdout,
        stderr,
    } = command.output().unwrap();
    let text = String::from_utf8([stdout, stderr].concat()).unwrap();
    assert_eq!(ended.code(), Some(status), "{text}");
    text
}

/// The verdict on a file called `mine.rs`.
fn check(name: &str, source: impl AsRef<[u8]>) -> Value {
    check_file(name, "mine.rs", source)
}

fn check_file(name: &str, file: &str, source: impl AsRef<[u8]>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    let arguments = ["check", name, "--file", file, "--json"];
    let output = learn(folder.path(), &arguments).output().unwrap();
    let verdict: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(
        output.status.code(),
        Some(i32::from(verdict["passed"] != true))
    );
    verdict
}

/// The message, with its line breaks undone.
fn message(verdict: &Value) -> String {
    verdict["message"].as_str().unwrap().replace('\n', " ")
}

/// All of a long list. With a number in `QUEENS_THIRD`, every third item, and the next number gives the next third.
fn part_of<T: Clone>(items: &[T]) -> Vec<T> {
    let Ok(number) = std::env::var("QUEENS_THIRD") else {
        return items.to_vec();
    };
    let first = number.parse::<usize>().expect("QUEENS_THIRD is a number") % 3;
    items[first..].iter().step_by(3).cloned().collect()
}

/// Runs `test` on every item, on all the cores, and fails with all that it complains of.
fn each<T: Sync>(items: &[T], test: impl Fn(&T) -> Option<String> + Sync + Send) {
    use rayon::prelude::*;
    // In the global pool, these long waits would hold up the tests of `parallel`.
    let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
    let faults: Vec<String> = pool.install(|| items.par_iter().filter_map(test).collect());
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
