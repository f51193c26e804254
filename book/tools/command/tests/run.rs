//! Runs the `queens` command.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command's file, or the script that `.ci/aarch64` gives to start it in an emulator.
pub fn program() -> PathBuf {
    let given = std::env::var_os("QUEENS_UNDER_TEST");
    given.map_or(env!("CARGO_BIN_EXE_queens").into(), PathBuf::from)
}

/// The command in English, with its three streams piped.
pub fn command(arguments: &[&str]) -> Command {
    let mut queens = Command::new(program());
    queens.args(arguments).env("QUEENS_LANG", "en");
    queens.env(queens_engine::TEST_STORE, queens_engine::test_store());
    queens.stdin(Stdio::piped());
    queens.stdout(Stdio::piped()).stderr(Stdio::piped());
    queens
}

/// Runs it to its end, with `input` on standard input. Spaces part the arguments.
pub fn queens(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let arguments: Vec<_> = arguments.split_whitespace().collect();
    let mut child = command(&arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command need not read its input, so this write may fail.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
