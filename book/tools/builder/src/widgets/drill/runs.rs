//! One program that makes every call of every function, and the runs in its Recording.

use super::DrillSource;
use crate::widgets::TreeRow;
use anyhow::{Result, ensure};
use queens_code::language::{CPP, JAVA, Language};
use queens_recorder::{Change, Ending, Event, Recording, Replay, Value};
use regex::Regex;
use serde::{Deserialize, Serialize};

/// The variable that calls share. Rust alone passes it as an argument, so no tree shows it.
const SHARED: &str = "count";

/// All that one call leads to, in order. The first row is that call.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub rows: Vec<TreeRow>,
}

/// The files all use the same few outer names, so here each name ends in its file's: `f_gcd`.
pub fn program(functions: &[DrillSource], language: &Language) -> String {
    let outer = Regex::new(&format!(r"\b(f|g|A|{SHARED})\b")).expect("a valid pattern");
    let mut source = match language {
        it if *it == JAVA => "class Main {\n",
        it if *it == CPP => "#include <iostream>\n#include <string>\n",
        _ => "",
    }
    .to_owned();
    let mut statements = String::new();
    for function in functions {
        let name = &function.name;
        source += &outer.replace_all(&function.code[language.id], format!("${{1}}_{name}"));
        source += "\n\n";
        for call in &function.calls {
            statements += &format!("f_{name}{};\n", &call[1..]);
        }
    }
    source + &language.examples.main.replace("{statements}", &statements)
}

/// For each function, a run of each of its calls.
pub fn runs_in(recording: &Recording, functions: &[DrillSource]) -> Result<Vec<Vec<Run>>> {
    let ending = &recording.ending;
    ensure!(
        *ending == Ending::Finished { status: 0 } && !recording.is_cut,
        "every call must return, and soon; the program ended as {ending:?}"
    );
    let mut runs = Vec::<Run>::new();
    // The rows of the calls that have yet to return.
    let mut open = Vec::new();
    let mut replay = Replay::new(recording);
    while let Some(step) = replay.advance() {
        // A step's changes are what happened before its event.
        for change in &step.changes {
            if let (Change::Print(text), Some(run)) = (change, runs.last_mut())
                && let Value::Text(text) = &recording.values[*text]
            {
                run.rows.extend(text.split_whitespace().map(|item| TreeRow {
                    depth: open.len(),
                    text: item.to_owned(),
                    result: None,
                    is_print: true,
                }));
            }
        }
        match step.event {
            Event::Call(function) => {
                let function = &recording.functions[function];
                let Some((name, _)) = function.name.split_once('_') else {
                    continue;
                };
                let arguments = (function.parameters.iter())
                    .map(|&variable| &recording.variables[variable].name)
                    .filter(|name| !name.starts_with(SHARED))
                    .filter_map(|name| Some(recording.show(replay.named(name)?)));
                if open.is_empty() {
                    runs.push(Run { rows: Vec::new() });
                }
                let rows = &mut runs.last_mut().expect("one has begun").rows;
                rows.push(TreeRow {
                    depth: open.len(),
                    text: format!("{name}({})", Vec::from_iter(arguments).join(",")),
                    result: None,
                    is_print: false,
                });
                open.push(rows.len() - 1);
            }
            Event::Return(value) => {
                if let (Some(at), Some(run)) = (open.pop(), runs.last_mut()) {
                    run.rows[at].result = value.map(|value| recording.show(value));
                }
            }
            _ => {}
        }
    }
    let wanted: usize = functions.iter().map(|it| it.calls.len()).sum();
    ensure!(
        runs.len() == wanted,
        "{wanted} calls were made, but {} recorded",
        runs.len()
    );
    let mut runs = runs.into_iter();
    let share = |function: &DrillSource| runs.by_ref().take(function.calls.len()).collect();
    Ok(functions.iter().map(share).collect())
}
