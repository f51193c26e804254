//! The course and the book agree: every chapter has an exercise, and wherever
//! the checker sends a learner, there is something to read.

use super::{editions, links};
use crate::edition::Page;
use crate::{course, markdown};
use anyhow::{Context, Result, ensure};
use queens_code::language;
use queens_exercises::Exercise;
use queens_words::Lang;
use std::collections::BTreeMap;

pub fn covers(page: &Page, entries: &[Exercise]) -> Result<()> {
    let has_one = entries.iter().any(|entry| entry.chapter() == page.name);
    ensure!(
        has_one || !page.is_chapter,
        "book/exercises/src/course.rs has no exercise for the chapter"
    );
    Ok(())
}

/// `pages` has the expanded Markdown of a whole edition, by name.
pub fn sections_exist(entries: &[Exercise], pages: &BTreeMap<String, String>) -> Result<()> {
    let mistakes = queens::mistakes::all()
        .iter()
        .map(|mistake| mistake.section());
    let exercise = |entry: &Exercise| format!("{}.html#exercise-{}", entry.chapter(), entry.name());
    for section in mistakes.chain(entries.iter().map(exercise)) {
        let found = section
            .split_once(".html#")
            .and_then(|(page, id)| Some(links::has_id(pages.get(page)?, id)));
        ensure!(
            found == Some(true),
            "the checker points to {section}, which does not exist"
        );
    }
    Ok(())
}

/// Both editions have the same number of hints and of blocks, in every programming
/// language. The title is a heading of the book, and so is the same in all of them.
pub fn same_outline(name: &str) -> Result<()> {
    let outline = |lang, language| -> Result<Vec<String>> {
        let lesson = course::lesson(name, lang, language)?;
        let blocks = |text: &str| markdown::fences(text).len();
        let mut parts = vec![format!("a task with {} blocks", blocks(&lesson.task))];
        let hint = |hint: &String| format!("a hint with {} blocks", blocks(hint));
        parts.extend(lesson.hints.iter().map(hint));
        Ok(parts)
    };
    for language in language::ALL {
        for lang in Lang::ALL {
            let title = |language| course::lesson(name, lang, language).map(|it| it.title);
            let is_shared = title(language)? == title(&language::RUST)?;
            ensure!(is_shared, "{name} has another title in {}", language.name);
        }
        editions::same(&outline(Lang::En, language)?, &outline(Lang::Zh, language)?)
            .with_context(|| format!("in book/exercises/{name}, for {}", language.name))?;
    }
    Ok(())
}
