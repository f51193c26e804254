//! The drill's answers come from Rust alone, and are shown beside every language's code.

use crate::{trial, trial_in};
use anyhow::{Result, anyhow, ensure};
use libtest_mimic::Trial;
use queens_book::widgets::drill::{self, Asked};
use queens_code::language::{self, Language};
use queens_engine::Local;
use queens_recorder::Request;
use queens_words::Lang;

pub fn trials() -> Vec<Trial> {
    let others = (language::ALL[1..].iter())
        .map(|&language| trial_in(language, "drill::agrees".into(), || agrees(language)));
    let known = trial("drill::has_known_answers".into(), has_known_answers);
    others.chain([known]).collect()
}

/// Every call prints, returns, calls and goes as deep as it does in Rust.
fn agrees(language: &'static Language) -> Result<()> {
    let functions = drill::functions()?;
    let file = format!("Main.{}", language.extension());
    let request = Request::new(language, &file, &drill::program(&functions, language));
    let mut engine = Local::for_test();
    let recording = queens_recorder::record(&mut engine, &request)
        .map_err(|message| anyhow!(Lang::En.words().say(&message)))?;
    let theirs = drill::runs_in(&recording, &functions)?;
    let ours = drill::recorded(&functions)?;
    for ((function, ours), theirs) in functions.iter().zip(ours).zip(theirs) {
        for ((call, ours), theirs) in function.calls.iter().zip(ours).zip(theirs) {
            let answers = |run| Asked::ALL.map(|asked| asked.answer(run));
            let (ours, theirs, file) = (answers(&ours), answers(&theirs), function.file());
            ensure!(
                ours == theirs,
                "{file}: `{call}` gives {ours:?} in Rust, but {theirs:?}"
            );
        }
    }
    Ok(())
}

/// All four languages are read by the same code, so agreeing is not enough.
fn has_known_answers() -> Result<()> {
    let functions = drill::functions()?;
    let runs = drill::recorded(&functions)?;
    for (name, call, known) in [
        ("fibonacci", "f(5)", ["", "5", "15", "5"]),
        ("print_both", "f(1, 4)", ["1 2 3 3 2 1", "", "4", "4"]),
        ("ackermann", "f(2, 1)", ["", "5", "14", "6"]),
        ("mutual", "f(7)", ["7 3 1 2 6", "", "6", "6"]),
        ("every_other", "f(\"abcde\")", ["", "\"eca\"", "3", "3"]),
    ] {
        let found = functions.iter().zip(&runs).find_map(|(function, runs)| {
            let at = function.calls.iter().position(|it| it == call)?;
            (function.name == name).then(|| Asked::ALL.map(|asked| asked.answer(&runs[at])))
        });
        ensure!(
            found == Some(known.map(str::to_owned)),
            "{name}: `{call}` gives {found:?}"
        );
    }
    Ok(())
}
