//! `queens learn check --all`: judges whole folders afresh, as a teacher needs to.
//!
//! It trusts no progress file, and writes nothing. `submission` finds the work, `marks`
//! judges it, and `table` shows the marks.

mod marks;
mod submission;
mod table;

use super::folder::Folder;
use crate::outcome::{Answer, Failure, Outcome};
use crate::spinner;
use marks::{Sheet, State};
use rayon::prelude::*;
use serde::Serialize;
use std::path::PathBuf;

/// What `--json` prints. Its fields are a promise.
#[derive(Serialize)]
struct MarkingJson<'a> {
    folders: &'a [Sheet],
}

/// With no `paths`, it is the learner's own folder that is judged.
pub fn run(mut paths: Vec<PathBuf>, json: bool) -> Outcome {
    if paths.is_empty() {
        paths.push(Folder::path_here()?);
    }
    // A mistyped name is better refused now than after a whole class has been run.
    if let Some(path) = paths.iter().find(|path| !path.exists()) {
        let cause = say!("input.not-found", name = super::shown(path));
        return Err(Failure::Refused(cause));
    }
    let submissions = Vec::from_iter(paths.iter().flat_map(|path| submission::find(path)));
    let doing = |done: u64| say!("learn.marking.doing", done = done, all = submissions.len());
    let spinner = spinner::start(doing(0));
    let sheets = submissions
        .par_iter()
        .map(|it| Sheet::of(it, json))
        .inspect(|_| {
            spinner.inc(1);
            spinner.set_message(doing(spinner.position()));
        });
    let sheets: Vec<Sheet> = sheets.collect();
    drop(spinner);

    super::print_verdict(match json {
        true => {
            serde_json::to_string(&MarkingJson { folders: &sheets }).expect("every key is text")
        }
        false => table::text(&sheets),
    })?;
    let troubles = table::troubles(&sheets);
    let mut marks = sheets.iter().flat_map(|sheet| &sheet.exercises);
    if !troubles.is_empty() {
        let list = troubles.join("\n");
        Err(Failure::Refused(say!(
            "learn.marking.troubles",
            list = list
        )))
    } else if marks.all(|mark| mark.state == State::Passed) {
        Ok(Answer::Yes)
    } else {
        Ok(Answer::No)
    }
}
