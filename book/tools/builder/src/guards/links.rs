//! Every internal link leads somewhere.

use crate::{markdown, project, site};
use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Tag};
use regex::Regex;
use std::collections::BTreeMap;

/// Checks one page. `pages` has the expanded Markdown of a whole edition, by name.
pub fn in_book(name: &str, pages: &BTreeMap<String, String>) -> Result<()> {
    let download = format!("../{}", site::source::ARCHIVE);
    for link in internal(&pages[name])
        .into_iter()
        .filter(|link| *link != download)
    {
        let (file, id) = link.split_once('#').unwrap_or((&link, ""));
        let stem = file.strip_suffix(".md").or(file.strip_suffix(".html"));
        let target = if file.is_empty() { Some(name) } else { stem };
        let text = target.and_then(|target| pages.get(target));
        let text = text.with_context(|| format!("the link to {link} is dead: no such page"))?;
        ensure!(
            id.is_empty() || has_id(text, id),
            "the link to {link} is dead: no such section"
        );
    }
    Ok(())
}

/// Checks the `text` of a guide at `path`, whose links lead to the repository's files.
pub fn in_repository(path: &str, text: &str) -> Result<()> {
    let path = project::root().join(path);
    for link in internal(text) {
        let file = link.split('#').next().unwrap_or_default();
        ensure!(
            path.with_file_name(file).exists(),
            "the link to {link} is dead: no such file"
        );
    }
    Ok(())
}

pub fn has_id(text: &str, id: &str) -> bool {
    let in_heading = markdown::headings(text)
        .iter()
        .any(|heading| heading.id.as_deref() == Some(id));
    in_heading || text.contains(&format!(" id=\"{id}\""))
}

fn internal(text: &str) -> Vec<String> {
    let attribute = Regex::new(r#" (?:href|src)="([^"]*)""#).expect("a valid pattern");
    let mut links = Vec::new();
    for event in markdown::parser(text) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                links.push(dest_url.into_string());
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                links.extend(
                    attribute
                        .captures_iter(&html)
                        .map(|found| found[1].to_owned()),
                );
            }
            _ => {}
        }
    }
    links.retain(|link| !link.contains("://"));
    links
}
