//! `{{#run COMMAND}}`: a command, and what it really printed.
//!
//! The output is recorded in `book/output/`, so that building the book runs
//! nothing, and `cargo test` compares each recording with a new run.
//! `{{#measure COMMAND}}` is for output whose numbers differ between machines.
//! `example NAME` prints the same in every language that has that example, and
//! `java NAME` is the Java one alone. `step java NAME` gives that to `queens step`.

pub mod foreign;
mod printout;
mod programs;
mod stage;

pub use printout::Printout;
pub use programs::{optimised_command, program};
pub use stage::Stage;

use crate::edition::{Edition, Page};
use crate::{example, markdown, project};
use anyhow::{Context, Result, ensure};
use queens_code::language::{Language, RUST};
use queens_words::Lang;
use regex::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub lang: Lang,
    pub command: &'a str,
    pub numbers_vary: bool,
}

/// The runs that a page shows.
pub fn of_page<'a>(page: &'a Page) -> impl Iterator<Item = Run<'a>> {
    let runs =
        markdown::directives(&page.source).filter(|found| matches!(found.name, "run" | "measure"));
    runs.map(|found| Run {
        lang: page.edition.lang,
        command: found.arguments,
        numbers_vary: found.name == "measure",
    })
}

impl Run<'_> {
    /// Those in which it can be run. The first is the one that is recorded.
    pub fn languages(&self) -> Vec<&'static Language> {
        let of = |stage: Stage| match stage.only {
            Some(language) => vec![language],
            None => example::languages(stage.name),
        };
        let languages = self.command.split(" | ").find_map(Stage::parse).map(of);
        languages
            .filter(|all| !all.is_empty())
            .unwrap_or(vec![&RUST])
    }

    /// The command as the reader types it.
    pub fn as_typed(&self, language: &Language) -> String {
        let typed = |stage: &str| match Stage::parse(stage) {
            Some(example) => example.as_typed(self.lang, language),
            None => stage.to_owned(),
        };
        let stages: Vec<_> = self.command.split(" | ").map(typed).collect();
        stages.join(" | ")
    }

    /// The recording's path from the root.
    pub fn file(&self) -> PathBuf {
        let words = self
            .command
            .split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut name = words.join("-");
        if self.command.replace(" --", "-").replace(' ', "-") != name || name.len() > 60 {
            // The name has lost some of the command, so another could share it.
            let sum = self
                .command
                .bytes()
                .fold(0u32, |sum, b| sum.wrapping_mul(31) ^ u32::from(b));
            name = format!("{name:.40}-{sum:08x}");
        }
        ["book", "output", self.lang.code(), &format!("{name}.txt")]
            .iter()
            .collect()
    }

    pub fn recorded(&self) -> Result<String> {
        project::read(self.file())
            .context("this run is not recorded; `cargo book record` does that")
    }

    /// Fails unless a new run prints `shown`.
    pub fn compare(&self, shown: &str, language: &'static Language) -> Result<()> {
        let real = programs::output(self.command, self.lang, language)?;
        ensure!(
            self.agree(shown, &real),
            "the output of `{}` differs from a real run; if the run is right, `cargo book record`\n\
             --- shown\n{shown}--- real\n{real}",
            self.as_typed(language)
        );
        Ok(())
    }

    fn agree(&self, shown: &str, real: &str) -> bool {
        let number = Regex::new(r" *(0x[0-9a-f]+|[0-9][0-9,.]*)").expect("a valid pattern");
        shown == real
            || self.numbers_vary && number.replace_all(shown, "#") == number.replace_all(real, "#")
    }
}

/// Records anew each run that has changed, on one page or on all. Over all
/// pages, it also removes the recordings that none shows.
pub fn record(only: Option<&str>) -> Result<()> {
    let _tidy = foreign::Tidy;
    for lang in Lang::ALL {
        let edition = Edition::load(lang)?;
        let mut pages = edition.pages();
        pages.retain(|page| only.is_none_or(|name| name == page.name));
        ensure!(
            !pages.is_empty(),
            "there is no page `{}`",
            only.unwrap_or_default()
        );
        let folder = project::root()
            .join("book")
            .join("output")
            .join(lang.code());
        fs::create_dir_all(&folder)?;
        let mut shown = BTreeSet::new();
        for run in pages.iter().flat_map(of_page) {
            let (path, real) = (
                project::root().join(run.file()),
                programs::output(run.command, lang, run.languages()[0])?,
            );
            if !run.recorded().is_ok_and(|old| run.agree(&old, &real)) {
                fs::write(&path, real)?;
                println!("{}", run.file().display());
            }
            shown.insert(path);
        }
        for file in fs::read_dir(folder)? {
            let path = file?.path();
            if only.is_none() && !shown.contains(&path) {
                fs::remove_file(path)?;
            }
        }
    }
    Ok(())
}
