//! The finder, on programs in Python, which needs no compiling: a Recording is the same in any language.

mod benchmark;
mod faults;
mod queens;
mod questions;
mod suspicions;

use queens_code::language::PYTHON;
use queens_engine::Local;
use queens_recorder::{Recording, Request};

/// Each program's name, what is expected of it, and its text.
fn programs(file: &str) -> Vec<(String, String, String)> {
    let program = |text: &str| {
        let (heading, source) = text.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(": ").unwrap();
        (name.to_owned(), expected.to_owned(), source.to_owned())
    };
    let file = file.replace("\r\n", "\n");
    file.split("\n== ").skip(1).map(program).collect()
}

fn record(source: &str) -> Recording {
    queens_recorder::record(
        &mut Local::for_test(),
        &Request::new(&PYTHON, "a.py", source),
    )
    .unwrap()
}
