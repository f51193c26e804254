//! Directives that put a frame round some Markdown. The blank lines in their
//! HTML let mdBook go on reading the body as Markdown.

use crate::edition::Page;
use crate::widgets::{self, example};
use anyhow::{Result, ensure};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};

pub const ANSWER: &str = r#"<details class="answer">"#;

/// `{{#answer}}`: folded away until the reader asks.
pub fn answer(page: &Page, _: &str, body: &str) -> Result<String> {
    let summary = say!(page.edition, "chapter.answer");
    Ok(format!(
        "\n{ANSWER}<summary>{summary}</summary>\n\n{body}\n\n</details>\n"
    ))
}

/// `{{#aside Title}}`: a digression.
pub fn aside(_: &Page, title: &str, body: &str) -> Result<String> {
    ensure!(!title.is_empty(), "an aside needs a title");
    Ok(titled("aside", title, body))
}

/// `{{#more Title}}`: detail that most readers can skip. It is folded like an answer,
/// but printed and searched like the rest of the text.
pub fn more(_: &Page, title: &str, body: &str) -> Result<String> {
    ensure!(!title.is_empty(), "what is folded away needs a title");
    let title = encode_text(title);
    Ok(format!(
        "\n<details data-task class=\"answer\"><summary>{title}</summary>\n\n{body}\n\n</details>\n"
    ))
}

pub fn titled(class: &str, title: &str, body: &str) -> String {
    let title = encode_text(title);
    format!(
        "\n<div class=\"{class}\" role=\"note\"><p class=\"title\">{title}</p>\n\n{body}\n\n</div>\n"
    )
}

/// `{{#widget name key=value flag}}`: static figures that a script may bring to life.
pub fn widget(page: &Page, arguments: &str, body: &str) -> Result<String> {
    let data = match example::is_meant(arguments) {
        true => example::attributes(page, arguments)?,
        false => attributes(arguments)?,
    };
    ensure!(
        body.contains("<figure"),
        "a widget needs a figure to stand in for it on paper"
    );
    Ok(format!(
        "\n<div class=\"widget\" {data}><div class=\"widget-static\">\n\n{body}\n\n</div></div>\n"
    ))
}

fn attributes(arguments: &str) -> Result<String> {
    widgets::check(arguments)?;
    let mut words = arguments.split_whitespace();
    let mut data = format!(
        r#"data-widget="{}""#,
        attribute(words.next().unwrap_or_default())
    );
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        data += &format!(r#" data-{key}="{}""#, attribute(value));
    }
    Ok(data)
}
