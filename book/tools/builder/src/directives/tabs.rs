//! The book in four programming languages: `{{#tabs}}`, `{{#only}}` and `{{#in}}`.
//!
//! Every language is in the page. What belongs to some of them says so in
//! `data-in`, and `styles/tabs.css` hides it under the others.

use super::notes::{Notes, languages};
use crate::edition::Page;
use crate::example::{self, Example};
use crate::markdown::{self, Fence};
use crate::uncommented;
use anyhow::{Result, ensure};
use html_escape::encode_quoted_attribute;
use queens_code::language::{self, Language, RUST};

/// Opens the element round a Python, Java or C++ block. It holds the whole
/// program, which Copy gives and the tests run.
pub const PROGRAM: &str = "<div data-program=\"";

/// `{{#tabs ANCHORS}}`: a listing in every language.
pub fn all(page: &Page, anchors: &str, body: &str) -> Result<String> {
    let listings = listings(page, &language::ALL, anchors, body)?;
    Ok(panes(language::ALL.into_iter().zip(listings)))
}

/// `{{#only java ANCHORS}}`: a listing about one language, shown under every tab.
pub fn only(page: &Page, arguments: &str, body: &str) -> Result<String> {
    let (id, anchors) = arguments.split_once(' ').unwrap_or((arguments, ""));
    Ok(listings(page, &languages(id)?, anchors, body)?.concat())
}

/// `{{#notes}}`: a Rust block with notes, in a chapter that has no tabs.
pub fn rust(page: &Page, _: &str, body: &str) -> Result<String> {
    ensure!(body.contains("\n- "), "there are no notes");
    only(page, RUST.id, body)
}

/// `{{#in java cpp}}`: words within a sentence, or paragraphs if `body` starts on a new line.
pub fn passage(_: &Page, ids: &str, body: &str) -> Result<String> {
    languages(ids)?;
    if body.starts_with('\n') {
        return Ok(paragraphs(ids, body));
    }
    ensure!(
        !body.contains('\n'),
        "round paragraphs, it needs a line of its own"
    );
    Ok(format!("<span data-in=\"{ids}\">{body}</span>"))
}

/// Markdown for each language. The first code block of each gets the tabs.
pub fn panes(each: impl IntoIterator<Item = (&'static Language, String)>) -> String {
    let pane = |(language, body): (&Language, String)| paragraphs(language.id, &body);
    let panes: String = each.into_iter().map(pane).collect();
    format!("\n<div class=\"tabs\">\n{panes}</div>\n")
}

pub fn paragraphs(ids: &str, body: &str) -> String {
    format!("\n<div data-in=\"{ids}\">\n\n{}\n\n</div>\n", body.trim())
}

/// Each language's code, output and notes. `body` has the blocks, then the notes.
fn listings(
    page: &Page,
    languages: &[&'static Language],
    anchors: &str,
    body: &str,
) -> Result<Vec<String>> {
    let fences = markdown::fences(body);
    let notes = Notes::parse(&body[fences.last().map_or(0, |last| last.span.end)..])?;
    for fence in fences.iter().filter(|fence| fence.info != "output") {
        let same = fences
            .iter()
            .filter(|other| other.language() == fence.language());
        ensure!(
            fence.language().is_some_and(|it| languages.contains(&it)) && same.count() == 1,
            "this block would go untested here:\n```{}",
            fence.info
        );
    }
    let listing = |&language: &&'static Language| {
        let at = fences.iter().position(|it| it.language() == Some(language));
        let (info, code) = at.map_or((language.id, ""), |at| (&fences[at].info, &fences[at].code));
        let (code, program) = match language == &RUST {
            true => (code.to_owned(), None),
            false => cut(page, language, anchors, code)?,
        };
        ensure!(!code.is_empty(), "there is no {} block", language.name);
        let (code, notes) = notes.annotate(&code, language)?;
        // An output is that of all the blocks since the last one.
        let output = at.and_then(|at| fences[at..].iter().find(|it| it.info == "output"));
        let output = output.map_or("", |output: &Fence| &body[output.span.clone()]);
        let text = format!("```{info}\n{code}\n```\n\n{output}\n\n{notes}");
        Ok(program.map_or_else(
            || text.clone(),
            |program| {
                // A blank line would end the tag.
                let program = encode_quoted_attribute(&program).replace('\n', "&#10;");
                format!("\n{PROGRAM}{program}\">\n\n{text}\n</div>\n")
            },
        ))
    };
    languages.iter().map(listing).collect()
}

/// A block with its `{{#listing}}`s cut, and its program: the whole example, or
/// if the block has statements of its own, those and what they need of it.
fn cut(
    page: &Page,
    language: &'static Language,
    anchors: &str,
    code: &str,
) -> Result<(String, Option<String>)> {
    let code = match anchors.is_empty() || code.contains("{{#listing") {
        true => code.to_owned(),
        false => format!("{{{{#listing {anchors}}}}}\n\n{code}"),
    };
    let mut file = example::file(language, &page.name);
    let read = |file: &str| Example::read(file).map(|it| it.speaking(page.edition.lang));
    let (mut shown, mut statements) = (String::new(), String::new());
    for line in code.lines() {
        let Some(listing) = markdown::directives(line).next() else {
            shown += &format!("{line}\n");
            statements += &format!("{line}\n");
            continue;
        };
        let mut anchors = listing.arguments;
        if anchors.starts_with("examples/") {
            let (named, rest) = anchors.split_once(':').unwrap_or((anchors, ""));
            (file, anchors) = (named.to_owned(), rest);
        }
        let example = read(&file)?;
        let spans = anchors.split(';').map(|anchor| match anchor.trim() {
            "" => Ok(uncommented::whole(language, &example.source).to_owned()),
            anchor => example.cut(anchor),
        });
        shown += &(spans.collect::<Result<Vec<_>>>()?.join("\n\n") + "\n");
    }
    if shown.is_empty() {
        return Ok((shown, None));
    }
    let example = read(&file)?;
    let program = match statements.trim() {
        "" => example.source,
        statements => example.around(statements, &shown),
    };
    Ok((shown.trim().to_owned(), Some(program)))
}
