//! The exercises, read from `book/exercises/`.

use crate::project;
use anyhow::{Context, Error, Result};
use queens_code::language::Language;
use queens_tutor::judges::Judge;
use queens_tutor::lesson::{self, Entry, Lesson};
use queens_words::Lang;

pub fn entries() -> Result<Vec<Entry>> {
    let path = "book/exercises/course.toml";
    let entries = lesson::entries(&project::read(path)?).map_err(Error::msg);
    entries.with_context(|| format!("in {path}"))
}

pub fn lesson(name: &str, lang: Lang, language: &Language) -> Result<Lesson> {
    let path = format!("book/exercises/{name}/{}.md", lang.code());
    let lesson = Lesson::parse(&project::read(&path)?, language).map_err(Error::msg);
    lesson.with_context(|| format!("in {path}"))
}

pub fn judge(name: &str) -> Result<Judge> {
    let exercise = queens_tutor::course::find(name).ok();
    let exercise = exercise
        .with_context(|| format!("{name} has no line in book/tools/tutor/src/course.rs"))?;
    Ok(exercise.judge())
}

/// The `starter` or the `solution`, without its comments, which are in English only.
pub fn code(name: &str, which: &str, language: &Language) -> Result<String> {
    let extension = language.extension();
    let source = project::read(format!("book/exercises/{name}/{which}.{extension}"))?;
    Ok(language.syntax.without_comments(&source).join("\n"))
}
