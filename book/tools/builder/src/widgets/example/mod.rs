//! The stepper of a chapter's own example: `{{#widget stepper call="hanoi(3, &mut pegs(3))"}}`.
//!
//! Only the Rust is recorded. `program` makes what is run, `statements` finds its lines in
//! the other languages, `inputs` are what else it may be run on, and `calls` lists the calls for
//! the figure that stands in on paper.

mod calls;
mod inputs;
mod program;
mod statements;

pub use calls::Call;

use super::cache;
use crate::edition::Page;
use crate::example::{self, Example};
use crate::markdown;
use anyhow::{Context, Result, bail, ensure};
use inputs::Inputs;
use program::Program;
use queens_code::language::RUST;
use queens_recorder::Ending;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// None is for its picture, which the script chooses as it does for a reader's program.
const OPTIONS: [&str; 3] = ["call", "inputs", "skip"];

/// The arguments of a directive that are written `key=value`, quoted as in a shell.
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn parse(arguments: &str) -> Result<Options> {
        let words = shlex::split(arguments).context("a quotation mark is not closed")?;
        let option = |word: &String| {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            (key.to_owned(), value.to_owned())
        };
        let options: BTreeMap<_, _> = words.iter().skip(1).map(option).collect();
        if let Some(key) = options.keys().find(|key| !OPTIONS.contains(&key.as_str())) {
            bail!("this stepper has no option `{key}`; it has {OPTIONS:?}");
        }
        Ok(Options(options))
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    fn list(&self, key: &str) -> Vec<&str> {
        self.get(key).map_or(vec![], |it| it.split(',').collect())
    }

    fn inputs(&self) -> Result<Option<Inputs>> {
        let call = self.get("call").unwrap_or_default();
        let inputs = self.get("inputs").map(|it| Inputs::parse(call, it));
        inputs.transpose()
    }

    fn program(&self, page: &Page) -> Result<Program> {
        let choosing = self.inputs()?.map(|inputs| inputs.choosing_call());
        let call = choosing.as_deref().or(self.get("call"));
        Program::new(page, call.unwrap_or_default(), &self.list("skip"))
    }
}

/// Whether these are the arguments of such a stepper.
pub fn is_meant(arguments: &str) -> bool {
    arguments.starts_with("stepper ") && arguments.contains(" call=")
}

/// A page's steppers: the arguments of each, and its name in links, which is its function's.
fn of_page<'a>(page: &'a Page) -> Result<Vec<(&'a str, String)>> {
    let (mut steppers, mut functions) = (Vec::new(), Vec::new());
    for found in markdown::directives(&page.source) {
        if found.name == "widget" && is_meant(found.arguments) {
            let program = Options::parse(found.arguments).and_then(|it| it.program(page));
            let program = program.with_context(|| format!("in `{}`", found.arguments))?;
            let function = program.shown[0].0.clone();
            functions.push(function.clone());
            let name = match functions.iter().filter(|it| **it == function).count() {
                1 => function,
                count => format!("{function}{count}"),
            };
            steppers.push((found.arguments, name));
        }
    }
    Ok(steppers)
}

/// The attributes by which a script finds a stepper's data. Refuses one that would not work.
pub fn attributes(page: &Page, arguments: &str) -> Result<String> {
    data(page, arguments)?;
    let named = of_page(page)?.into_iter().find(|it| it.0 == arguments);
    let (_, name) = named.context("the stepper is not on its page")?;
    let chapter = &page.name;
    Ok(format!(
        r#"data-widget="stepper" data-chapter="{chapter}" data-example="{name}""#
    ))
}

/// The data of a page's steppers, by name.
pub fn files(page: &Page) -> Result<Vec<(String, String)>> {
    let file = |(arguments, name): (&str, String)| -> Result<(String, String)> {
        Ok((
            format!("{}-{name}", page.name),
            json!(data(page, arguments)?).to_string(),
        ))
    };
    let files: Result<_> = of_page(page).and_then(|all| all.into_iter().map(file).collect());
    files.with_context(|| format!("in {}", page.path()))
}

/// The calls that an expression makes in a page's example, in order.
pub fn calls(page: &Page, call: &str) -> Result<Vec<Call>> {
    let lines = record(page, &Program::new(page, call, &[])?, 1)?;
    Ok(serde_json::from_str(&lines[0])?)
}

/// Lines of JSON: the calls for the first input, and then the Recording of each input.
fn record(page: &Page, program: &Program, inputs: usize) -> Result<Vec<String>> {
    let name = format!("{}-{}", page.name, program.id);
    cache::recorded(&name, &program.source, |recorder| {
        let mut lines = Vec::new();
        for input in 0..inputs {
            let mut recording = recorder.record_call(&program.call, &input.to_string())?;
            let ending = &recording.ending;
            ensure!(
                *ending == Ending::Finished { status: 0 } && !recording.is_cut,
                "`{}` must return within a few thousand steps; it ended as {ending:?}",
                program.call
            );
            if lines.is_empty() {
                lines.push(serde_json::to_string(&calls::of(&recording))?);
            }
            recording.source.clear();
            lines.push(serde_json::to_string(&recording.to_json())?);
        }
        Ok(lines)
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct OtherInputs {
    #[serde(flatten)]
    inputs: Inputs,
    /// The Recordings of all that are listed but the first.
    #[cfg_attr(feature = "types", ts(type = "any[]"))]
    others: Vec<Value>,
    /// What the tutor is to record for a new one.
    source: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ExampleStepper {
    /// Of the Rust, without its source.
    #[cfg_attr(feature = "types", ts(type = "any"))]
    recording: Value,
    inputs: Option<OtherInputs>,
    /// By language.
    listings: BTreeMap<&'static str, statements::Translation>,
}

fn data(page: &Page, arguments: &str) -> Result<ExampleStepper> {
    let options = Options::parse(arguments)?;
    let program = options.program(page)?;
    let mut listings = BTreeMap::new();
    for language in example::languages(&page.name) {
        let example = Example::read(&example::file(language, &page.name))?;
        let listing = statements::listing(&program.shown, language, |name, rust| {
            match *language == RUST {
                true => Ok(rust.to_owned()),
                false => example.cut(name),
            }
        });
        let listing = listing.with_context(|| format!("in {}", example.file))?;
        listings.insert(language.id, listing);
    }
    let inputs = options.inputs()?;
    let lines = record(page, &program, inputs.as_ref().map_or(1, Inputs::count))?;
    let recordings = lines[1..].iter().map(|line| serde_json::from_str(line));
    let mut others = recordings.collect::<Result<Vec<Value>, _>>()?;
    let recording = others.remove(0);
    let inputs = inputs.map(|inputs| OtherInputs {
        inputs,
        others,
        source: program.source,
    });
    Ok(ExampleStepper {
        recording,
        inputs,
        listings,
    })
}
