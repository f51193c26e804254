//! Questions that take an answer.
//!
//! A `Field` is one thing to answer, with what to say to each answer. An author
//! writes it as `{{#ask}}` (`written`), and a prediction exercise gets its own from
//! its judge (`judged`). `book/theme/parts/ask/` only looks the answer up.

mod field;
mod judged;
mod written;

pub use field::FieldJson;
pub use judged::{Prediction, blanks, task};
pub use written::{ask, verdicts};

use super::frames;
use crate::edition::Page;
use crate::markdown;
use anyhow::{Result, bail, ensure};
use field::FIELD;

/// `{{#predict NAME}}`: a question to answer before reading on. Answers are kept under its name.
pub fn predict(page: &Page, name: &str, body: &str) -> Result<String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "a question needs a name, of small letters, digits and hyphens, to keep its answers under"
    );
    let namesakes = markdown::directives(&page.source)
        .filter(|it| it.name == "predict" && it.arguments == name);
    ensure!(
        namesakes.count() == 1,
        "another question on this page has this name"
    );
    let Some((question, _)) = body.split_once(frames::ANSWER) else {
        bail!("a question needs its {{{{#answer}}}}");
    };
    ensure!(
        question.contains(FIELD),
        "a question needs an {{{{#ask}}}} before its {{{{#answer}}}}"
    );
    let mut pieces = body.split(FIELD);
    let mut named = pieces.next().unwrap_or_default().to_owned();
    for (at, piece) in pieces.enumerate() {
        named += &format!(r#"{FIELD}data-name="{}/{name}/{at}" {piece}"#, page.name);
    }
    let title = say!(page.edition, "chapter.predict");
    Ok(frames::titled("predict", &title, &named))
}
