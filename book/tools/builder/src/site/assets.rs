//! Styles, scripts, fonts and data.
//!
//! A page opened from a disk may neither import a module nor fetch a file, so
//! everything reaches it as a classic script.

use super::Files;
use crate::edition::Edition;
use crate::{project, widgets};
use anyhow::Result;
use queens_code::language::{self, Language};
use queens_words::Lang;
use serde_json::{Map, Value, json};
use std::fmt::Display;
use std::fs;
use std::path::PathBuf;
use walkdir::WalkDir;

pub const HIGHLIGHTER: &str = "assets/highlight.js";

/// In the order of the cascade.
const STYLES: &[&str] = &[
    "styles/fonts.css",
    "styles/themes.css",
    "styles/base.css",
    "styles/layout.css",
    "styles/prose.css",
    "styles/frames.css",
    "styles/code.css",
    "styles/tabs.css",
    "styles/wrap.css",
    "styles/search.css",
    "figures.css",
    "styles/print.css",
];

/// A text file of `book/theme`.
pub fn theme(name: &str) -> Result<String> {
    project::read(format!("book/theme/{name}"))
}

/// What both editions use.
pub fn shared() -> Result<Files> {
    let mut files = Files::default();
    files.add("assets/site.css", styles(STYLES)? + &language_styles());
    files.add("assets/site.js", script("scripts/start.js")?);
    files.add("assets/widgets.css", styles_under("widgets")?);
    files.add("assets/widgets.js", script("widgets/start.js")?);
    for path in [under("workers", "js")?, under("workers", "py")?].concat() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        files.add(format!("assets/workers/{name}"), project::read(&path)?);
    }
    for path in [under("fonts", "woff2")?, under("fonts", "txt")?].concat() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        files.add(format!("assets/fonts/{name}"), fs::read(&path)?);
    }
    Ok(files)
}

/// Style sheets, joined. A script puts the theme's class on `<html>`; where
/// none runs, a dark system gets a copy of each rule for the theme `navy`.
pub fn styles(names: &[&str]) -> Result<String> {
    let sheets: Result<Vec<_>> = names.iter().map(|name| theme(name)).collect();
    let css = sheets?.join("\n");
    let dark: String = (css.split(".navy").skip(1))
        .filter_map(|rule| Some(rule.split_once('{')?.1.split_once('}')?.0))
        .collect();
    Ok(format!(
        "{css}\n@media screen and (prefers-color-scheme: dark) {{\nhtml:not(.js) {{{dark}}}\n}}\n"
    ))
}

/// A module and all that it imports, as an expression whose value holds its exports.
pub fn script(entry: &str) -> Result<String> {
    Ok(queens_joiner::join(entry, theme)?)
}

/// Hides what belongs only to languages that are not the chosen one.
fn language_styles() -> String {
    let selectors = language::ALL.map(|Language { id, .. }| {
        format!(r#"html[data-code="{id}"] [data-in]:not([data-in~="{id}"])"#)
    });
    format!(
        "{} {{ display: none !important; }}\n",
        selectors.join(",\n")
    )
}

/// Every style sheet under a folder, as one.
fn styles_under(folder: &str) -> Result<String> {
    let texts: Result<Vec<_>> = under(folder, "css")?.iter().map(project::read).collect();
    Ok(texts?.join("\n"))
}

/// The files of one kind in a folder of the theme, sorted by path.
fn under(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let folder = project::root().join("book").join("theme").join(folder);
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if !is_hidden && entry.path().extension().is_some_and(|e| e == extension) {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

/// The sentences whose keys start with one of `prefixes`.
pub fn sentences<'a>(
    edition: &'a Edition,
    prefixes: &'a [&str],
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let entries = edition.words.entries();
    entries.filter(|(key, _)| prefixes.iter().any(|prefix| key.starts_with(prefix)))
}

/// What `Queens.say` reads.
pub fn words(edition: &Edition) -> String {
    let words: Map<_, _> = (sentences(edition, &["site."])
        .chain(sentences(edition, widgets::WORDS)))
    .map(|(key, text)| (key.to_owned(), json!(text)))
    .collect();
    format!("window.QUEENS_WORDS = {};\n", Value::Object(words))
}

/// What `Queens.part(name)` reads: each folder of `parts/`, with its styles and its words.
pub fn add_parts(files: &mut Files, edition: &Edition) -> Result<()> {
    for entry in fs::read_dir(project::root().join("book/theme/parts"))? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            continue;
        }
        let name = entry.file_name().to_string_lossy().into_owned();
        let (folder, prefix) = (format!("parts/{name}"), format!("{name}."));
        let words: Value = sentences(edition, &[&prefix]).collect();
        let styles = json!(styles_under(&folder)?);
        let exports = script(&format!("{folder}/start.js"))?;
        let part = format!(
            "(() => {{\n'use strict';\nObject.assign(QUEENS_WORDS, {words});\n\
             document.head.append(Queens.element('style', {{}}, {styles}));\n\nreturn {exports}.offered;\n}})()"
        );
        add_data(files, edition.lang, &folder, &part);
    }
    Ok(())
}

/// What `Queens.load(name)` reads.
pub fn add_data(files: &mut Files, lang: Lang, name: &str, value: &impl Display) {
    let script = format!("document.currentScript.value = {value};\n");
    files.add(format!("{}/data/{name}.js", lang.code()), script);
}
