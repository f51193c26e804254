//! A chapter that has tabs has them throughout.

use crate::edition::Page;
use crate::runs::{self, Stage};
use crate::{directives, example, markdown};
use anyhow::{Result, ensure};
use queens_code::language;

pub fn check(page: &Page) -> Result<()> {
    let source = &page.source;
    let has_tabs = markdown::directives(source).any(|found| found.name == "tabs");
    if !has_tabs && example::languages(&page.name).len() < 2 {
        return Ok(());
    }
    for fence in markdown::fences(source) {
        let Some(language) = fence.language() else {
            continue;
        };
        let is_marked = directives::open_at(source, fence.span.start)
            .iter()
            .any(|open| match open.name {
                "in" => open.arguments == language.id,
                name => name == "tabs" || name == "only",
            });
        ensure!(
            is_marked,
            "the block on line {} needs {{{{#tabs}}}}, or {{{{#only}}}} if it is about {} itself",
            markdown::line_number(source, fence.span.start),
            language.name
        );
    }
    for language in language::ALL {
        let is_run = runs::of_page(page).any(|run| {
            let is_own = Stage::parse(run.command).is_some_and(|stage| stage.name == page.name);
            is_own && run.languages().contains(&language)
        });
        let file = example::file(language, &page.name);
        ensure!(is_run || !page.is_chapter, "the chapter never runs {file}");
    }
    Ok(())
}
