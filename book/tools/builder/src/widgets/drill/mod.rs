//! The small functions of the page `drill`, a file each in `book/drill/`. `runs` finds what they do.

mod runs;

pub use runs::{Run, program, runs_in};

use super::cache;
use crate::{markdown, project};
use anyhow::{Context, Result, bail, ensure};
use queens_code::language::{self, RUST};
use queens_words::Lang;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs;

const FOLDER: &str = "book/drill";

/// What a question asks about a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Asked {
    Prints,
    Returns,
    Calls,
    Depth,
}

impl Asked {
    pub const ALL: [Asked; 4] = [Asked::Prints, Asked::Returns, Asked::Calls, Asked::Depth];

    pub fn id(self) -> &'static str {
        match self {
            Asked::Prints => "prints",
            Asked::Returns => "returns",
            Asked::Calls => "calls",
            Asked::Depth => "depth",
        }
    }

    /// Empty if the call prints or returns nothing.
    pub fn answer(self, run: &Run) -> String {
        let calls = run.rows.iter().filter(|row| !row.is_print);
        match self {
            Asked::Prints => {
                let prints = run.rows.iter().filter(|row| row.is_print);
                Vec::from_iter(prints.map(|row| row.text.as_str())).join(" ")
            }
            Asked::Returns => run.rows[0].result.clone().unwrap_or_default(),
            Asked::Calls => calls.count().to_string(),
            Asked::Depth => (calls.fold(0, |most, row| most.max(row.depth + 1))).to_string(),
        }
    }
}

pub struct DrillSource {
    /// Its file's stem. The code calls it `f`, which gives nothing away.
    pub name: String,
    /// Those of a lower level are met first.
    pub level: u32,
    /// The first is the one that suits it best.
    pub asks: Vec<Asked>,
    /// Such as `f(3, 1)`, which reads the same in every language.
    pub calls: Vec<String>,
    /// By language.
    pub code: BTreeMap<&'static str, String>,
    /// What to learn from it, in English and in Chinese.
    lessons: [String; 2],
}

impl DrillSource {
    fn parse(name: &str, text: &str) -> Result<DrillSource> {
        let field = |key: &str| {
            let start = format!("- {key}: ");
            let found = text.lines().find_map(|line| line.strip_prefix(&start));
            (found.map(str::trim)).with_context(|| format!("no line starts `{start}`"))
        };
        let ask = |id| match Asked::ALL.into_iter().find(|it| it.id() == id) {
            Some(asked) => Ok(asked),
            None => bail!("`{id}` is none of {:?}", Asked::ALL.map(Asked::id)),
        };
        let asks = field("asks")?.split(' ').map(ask);
        let calls = Vec::from_iter(field("calls")?.split(';').map(|it| it.trim().to_owned()));
        if let Some(call) = calls.iter().find(|call| !call.starts_with("f(")) {
            bail!("`{call}` is not a call of `f`");
        }
        ensure!(
            calls.len() > 1,
            "it needs several calls, so that a missed question comes back changed"
        );
        let (fences, mut code) = (markdown::fences(text), BTreeMap::new());
        for language in language::ALL {
            let fence = fences.iter().find(|it| it.info == language.id);
            let fence = fence.with_context(|| format!("it has no `{}` block", language.id))?;
            code.insert(language.id, fence.code.trim_end().to_owned());
        }
        Ok(DrillSource {
            name: name.to_owned(),
            level: field("level")?.parse().context("its level is no number")?,
            asks: asks.collect::<Result<_>>()?,
            calls,
            code,
            lessons: [field("en")?.to_owned(), field("zh")?.to_owned()],
        })
    }

    pub fn lesson(&self, lang: Lang) -> &str {
        lang.pick(self.lessons[0].as_str(), self.lessons[1].as_str())
    }

    pub fn file(&self) -> String {
        format!("{FOLDER}/{}.md", self.name)
    }
}

/// In the order of their names.
pub fn functions() -> Result<Vec<DrillSource>> {
    let mut functions = Vec::new();
    for entry in fs::read_dir(project::root().join(FOLDER))? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(".md").filter(|it| !it.starts_with('.')) {
            let path = format!("{FOLDER}/{file}");
            let function = DrillSource::parse(name, &project::read(&path)?);
            functions.push(function.with_context(|| format!("in {path}"))?);
        }
    }
    functions.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(functions)
}

/// For each function, a run of each of its calls, from one recording of the Rust.
pub fn recorded(functions: &[DrillSource]) -> Result<Vec<Vec<Run>>> {
    let lines = cache::recorded("drill", &program(functions, &RUST), |recorder| {
        let runs = runs_in(&recorder.record("")?, functions)?;
        Ok(vec![serde_json::to_string(&runs)?])
    });
    let lines = lines.with_context(|| format!("in {FOLDER}, where `f_NAME` is the `f` of NAME.md"));
    Ok(serde_json::from_str(&lines?[0])?)
}
