//! A page has what the reader is promised.

use crate::edition::Page;
use crate::runs::{self, Stage};
use crate::{directives, markdown, project};
use anyhow::{Result, ensure};

pub fn check(page: &Page) -> Result<()> {
    let title = format!("# {}", page.title);
    ensure!(
        page.source.lines().next() == Some(&title),
        "it should start `{title}`, as in SUMMARY.md"
    );
    for heading in markdown::headings(&page.source).iter().skip(1) {
        let line = markdown::line_number(&page.source, heading.at);
        ensure!(
            heading.id.is_some(),
            "the heading on line {line} needs an {{#id}} for links to share"
        );
    }
    if !page.is_chapter {
        return Ok(());
    }
    let example = format!("examples/{}.rs", page.name);
    ensure!(
        project::root().join(&example).is_file(),
        "the chapter has no {example}"
    );
    let runs_it = runs::of_page(page)
        .any(|run| Stage::parse(run.command).is_some_and(|stage| stage.name == page.name));
    ensure!(runs_it, "the chapter never runs its example");
    let has_notes = directives::expand(page)?.contains("<div class=\"notes\">");
    ensure!(has_notes, "the chapter has no listing with notes");
    for needed in ["figure", "predict", "exercises"] {
        let has = markdown::directives(&page.source).any(|found| found.name == needed);
        ensure!(has, "the chapter has no {{{{#{needed}}}}}");
    }
    Ok(())
}
