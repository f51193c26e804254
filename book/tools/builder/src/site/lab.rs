//! What the page `lab` needs: the languages, and its examples, which are files of the project.

use crate::project;
use anyhow::Result;
use queens_code::language::{self, Language};
use queens_words::Lang;
use serde::Serialize;
use std::collections::BTreeMap;

/// A right solver that reads its size, and a wrong one, in the order of [`language::ALL`].
const SOLVERS: [[&str; 2]; 4] = [
    ["book/lab/right.rs", "book/lab/wrong.rs"],
    ["book/lab/right.py", "examples/python/too_many.py"],
    ["book/lab/Right.java", "book/pictures/Queens.java"],
    ["book/lab/right.cpp", "book/lab/wrong.cpp"],
];

/// LeetCode's kind of answer, as `book/lab/NAME` in each language, with its other fields.
type Answer = (&'static str, &'static [(&'static str, &'static str)]);

const ANSWERS: [Answer; 3] = [
    ("tree", &[("input", "root = [3,9,20,null,null,15,7]")]),
    ("list", &[("input", "head = [1,2,3,4]")]),
    (
        "subsets",
        &[
            ("input", "nums = [1,2,3]"),
            ("meant", "output"),
            ("expected", "[[],[1],[1,2],[1,2,3],[1,3],[2],[2,3],[3]]"),
        ],
    ),
];

/// What the lab's fields are filled with, by the fields' names.
type Fields = BTreeMap<&'static str, String>;

/// An example's name is its key under `lab.example` in the words.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Lab {
    languages: Vec<LabLanguage>,
    outputs: BTreeMap<&'static str, Fields>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LabLanguage {
    code: &'static str,
    extensions: Vec<&'static str>,
    examples: BTreeMap<&'static str, Fields>,
}

pub fn data(lang: Lang) -> Result<Lab> {
    let languages = language::ALL.into_iter().zip(SOLVERS);
    let languages = languages.map(|(language, solvers)| with_examples(language, solvers));
    let languages = languages.chain([in_c()]);
    let recorded = |name| project::read(format!("book/output/{}/{name}.txt", lang.code()));
    let text = |text| Fields::from([("text", text)]);
    Ok(Lab {
        languages: languages.collect::<Result<_>>()?,
        outputs: BTreeMap::from([
            ("board", text(project::read("book/boards/grid.txt")?)),
            ("solutions", text(solutions(6))),
            ("spoiled", text(recorded("python-same_list")?)),
        ]),
    })
}

fn with_examples(language: &Language, [right, wrong]: [&str; 2]) -> Result<LabLanguage> {
    let functions = format!("book/exercises/count/solution.{}", language.extension());
    let call = language.spelling.respell("count_solutions") + "(4)";
    let source = |path: &str| project::read(path).map(|source| ("source", source));
    let mut examples = BTreeMap::from([
        ("right", [source(right)?, ("input", "4".to_owned())].into()),
        ("wrong", [source(wrong)?].into()),
        ("functions", [source(&functions)?, ("call", call)].into()),
    ]);
    examples.extend(answers(language, &ANSWERS)?);
    Ok(LabLanguage::new(language, examples))
}

/// The book has no solvers in C, and its lists of lists would hide the bug in `subsets`.
fn in_c() -> Result<LabLanguage> {
    let examples = answers(&language::C, &ANSWERS[..2])?;
    Ok(LabLanguage::new(&language::C, examples))
}

fn answers(language: &Language, all: &[Answer]) -> Result<BTreeMap<&'static str, Fields>> {
    let example = |&(name, others): &Answer| {
        let mut fields = Fields::from_iter(others.iter().map(|&(key, it)| (key, it.to_owned())));
        let path = format!("book/lab/{name}.{}", language.extension());
        fields.insert("source", project::read(path)?);
        Ok((name, fields))
    };
    all.iter().map(example).collect()
}

impl LabLanguage {
    fn new(language: &Language, examples: BTreeMap<&'static str, Fields>) -> LabLanguage {
        LabLanguage {
            code: language.id,
            extensions: language.extensions.to_vec(),
            examples,
        }
    }
}

fn solutions(n: usize) -> String {
    let lines = queens::plain::solve(n).into_iter();
    lines.map(|columns| format!("{columns:?}\n")).collect()
}
