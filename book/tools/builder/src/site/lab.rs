//! What the page `lab` needs: the languages, and its examples, which are files of the project.

use crate::project;
use anyhow::Result;
use queens_code::language::{self, Language};
use queens_words::Lang;
use serde_json::{Value, json};

/// A right solver that reads its size, and a wrong one, in the order of [`language::ALL`].
const SOLVERS: [[&str; 2]; 4] = [
    ["book/lab/right.rs", "book/lab/wrong.rs"],
    ["book/lab/right.py", "examples/python/too_many.py"],
    ["book/lab/Right.java", "book/pictures/Queens.java"],
    ["book/lab/right.cpp", "book/lab/wrong.cpp"],
];

/// For `parts/lab/`. An example's name is its key under `lab.example` in the words.
pub fn data(lang: Lang) -> Result<Value> {
    let languages = language::ALL.into_iter().zip(SOLVERS);
    let languages = languages.map(|(language, solvers)| with_examples(language, solvers));
    let recorded = |name| project::read(format!("book/output/{}/{name}.txt", lang.code()));
    Ok(json!({
        "languages": languages.collect::<Result<Value>>()?,
        "outputs": {
            "board": { "text": project::read("book/boards/grid.txt")? },
            "solutions": { "text": solutions(6) },
            "spoiled": { "text": recorded("python-same_list")? },
        },
    }))
}

fn with_examples(language: &Language, [right, wrong]: [&str; 2]) -> Result<Value> {
    let functions = format!("book/exercises/count/solution.{}", language.extension());
    let call = language.spelling.respell("count_solutions") + "(4)";
    Ok(json!({
        "code": language.id,
        "extensions": language.extensions,
        "examples": {
            "right": { "source": project::read(right)?, "input": "4" },
            "wrong": { "source": project::read(wrong)? },
            "functions": { "source": project::read(functions)?, "call": call },
        },
    }))
}

fn solutions(n: usize) -> String {
    let lines = queens::plain::solve(n).into_iter();
    lines.map(|columns| format!("{columns:?}\n")).collect()
}
