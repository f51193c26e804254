//! The exercises' texts, read from `book/exercises/` so that an edit shows at once.

use crate::{project, uncommented};
use anyhow::{Context, Error, Result};
use queens_code::language::Language;
use queens_exercises::Lesson;
use queens_words::Lang;

pub fn lesson(name: &str, lang: Lang, language: &Language) -> Result<Lesson> {
    let path = format!("book/exercises/{name}/{}.md", lang.code());
    let lesson = Lesson::parse(&project::read(&path)?, language).map_err(Error::msg);
    lesson.with_context(|| format!("in {path}"))
}

/// The `starter` or the `solution`, without its comments, which are in English only.
pub fn code(name: &str, which: &str, language: &Language) -> Result<String> {
    let extension = language.extension();
    let source = project::read(format!("book/exercises/{name}/{which}.{extension}"))?;
    Ok(uncommented::whole(language, &source).to_owned())
}
