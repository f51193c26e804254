//! `{{#name arguments}}` in a chapter. book/WRITING.md lists them.

pub mod drill;
mod exercises;
mod frames;
mod listing;
mod mistakes;
mod moved;
pub mod notes;
mod number;
pub mod questions;
mod run;
pub mod tabs;

use crate::edition::Page;
use crate::markdown::{self, Directive};
use crate::{figures, speed};
use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use std::sync::LazyLock;

/// A directive that stands alone: `(page, arguments)`.
type Single = fn(&Page, &str) -> Result<String>;

/// A directive that wraps everything up to its `{{#end}}`: `(page, arguments, body)`.
type Wrapper = fn(&Page, &str, &str) -> Result<String>;

const SINGLES: &[(&str, Single)] = &[
    ("course", exercises::all),
    ("drill", drill::place),
    ("exercises", exercises::of_chapter),
    ("hidden", listing::hidden),
    ("listing", listing::shown),
    ("measure", run::show),
    ("mistakes", mistakes::reference),
    ("moved", |page, ids| moved::signposts(page, ids, expand)),
    ("number", number::of_search),
    ("run", run::show),
    ("speed", speed::show::directive),
];

const WRAPPERS: &[(&str, Wrapper)] = &[
    ("answer", frames::answer),
    ("aside", frames::aside),
    ("ask", questions::ask),
    ("figure", figures::show),
    ("in", tabs::passage),
    ("more", frames::more),
    ("notes", tabs::rust),
    ("only", tabs::only),
    ("predict", questions::predict),
    ("tabs", tabs::all),
    ("widget", frames::widget),
];

/// The wrappers that are open at byte `at` of a text, the outermost first.
pub fn open_at(source: &str, at: usize) -> Vec<Directive<'_>> {
    let mut open = Vec::new();
    for directive in markdown::directives(&source[..at]) {
        if directive.name == "end" {
            open.pop();
        } else if named(WRAPPERS, directive.name).is_some() {
            open.push(directive);
        }
    }
    open
}

/// The page as plain Markdown. An error names the file and the line.
pub fn expand(page: &Page) -> Result<String> {
    refuse_mistyped(page)?;
    let place = |directive: &Directive| {
        let line = markdown::line_number(&page.source, directive.span.start);
        format!(
            "{}:{line}: {}",
            page.path(),
            &page.source[directive.span.clone()]
        )
    };
    let mut text = String::new();
    // Each wrapper that awaits its end, and where in `text` its body starts.
    let mut open: Vec<(Directive, Wrapper, usize)> = Vec::new();
    let mut copied = 0;
    for directive in markdown::directives(&page.source) {
        text += &page.source[copied..directive.span.start];
        copied = directive.span.end;
        if let Some(single) = named(SINGLES, directive.name) {
            text += &single(page, directive.arguments).with_context(|| place(&directive))?;
        } else if let Some(wrapper) = named(WRAPPERS, directive.name) {
            let outer = open.last().map(|(outer, ..)| outer.name);
            ensure!(
                directive.name != "ask" || outer == Some("predict"),
                "{}: it must stand directly in a {{{{#predict}}}}",
                place(&directive)
            );
            open.push((directive, wrapper, text.len()));
        } else if directive.name != "end" {
            bail!("{}: there is no such directive", place(&directive));
        } else if let Some((opener, wrapper, start)) = open.pop() {
            let body = text.split_off(start);
            // A passage within a sentence keeps its spaces.
            let body = if opener.name == "in" {
                &body
            } else {
                body.trim()
            };
            text += &wrapper(page, opener.arguments, body).with_context(|| place(&opener))?;
        } else {
            bail!("{}: there is nothing to end", place(&directive));
        }
    }
    if let Some((opener, ..)) = open.pop() {
        bail!("{}: its {{{{#end}}}} is missing", place(&opener));
    }
    Ok(text + &page.source[copied..])
}

/// A directive with a brace or its `#` missing would go into the page as text.
fn refuse_mistyped(page: &Page) -> Result<()> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(\{\{ *#?|\{#) *([a-z_-]+)([^{}\n]*)(\}*)").expect("a valid pattern")
    });
    for found in START.captures_iter(&page.source) {
        let (whole, [opening, name, _, closing]) = found.extract();
        let start = found.get_match().start();
        let is_known =
            name == "end" || named(SINGLES, name).is_some() || named(WRAPPERS, name).is_some();
        let is_mistyped = match opening {
            // Arguments may hold braces, but not the start of another directive.
            "{{#" => markdown::directives(&page.source[start..])
                .next()
                .is_none_or(|it| it.span.start > 0 || it.arguments.contains("{{#")),
            // With one brace at each end, it is a heading's id.
            "{#" => closing.len() > 1,
            _ => is_known,
        };
        ensure!(
            !is_mistyped,
            "{}:{}: {whole}: a directive starts with two braces and a #, and ends with two braces on the same line",
            page.path(),
            markdown::line_number(&page.source, start)
        );
    }
    Ok(())
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, value)| value)
}
