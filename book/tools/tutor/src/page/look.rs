//! A first look at a pasted program, for which nothing is run or sent.

use super::question::Program;
use super::reply::Obstacle;
use queens_code::language::Guess;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LookAnswer {
    /// Its language, if that is surely not the chosen one.
    surely: Option<&'static str>,
    /// Otherwise, those to ask about, if it does not seem to be in the chosen one.
    perhaps: Vec<&'static str>,
    /// An input that its function would take, if it has no `main`.
    args: Option<String>,
}

pub fn answer(asked: &Program) -> Result<LookAnswer, Obstacle> {
    let (chosen, source) = (asked.language()?, asked.source()?);
    let (surely, perhaps) = match chosen.guess(&source) {
        Guess::AsChosen => (None, Vec::new()),
        Guess::Surely(language) => (Some(language), Vec::new()),
        Guess::Perhaps(languages) => (None, languages),
    };
    let language = surely.unwrap_or(chosen);
    let has_main = language.outline(&source).has_main;
    Ok(LookAnswer {
        surely: surely.map(|it| it.id),
        perhaps: perhaps.iter().map(|it| it.id).collect(),
        args: (!has_main)
            .then(|| language.example_input(&source))
            .flatten(),
    })
}
