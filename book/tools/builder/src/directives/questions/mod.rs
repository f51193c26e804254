//! Questions that take an answer.
//!
//! A `Field` is one thing to answer, with what to say to each answer. An author
//! writes it as `{{#ask}}` (`written`), and a prediction exercise gets its own from
//! its judge (`judged`). `book/theme/parts/ask/` only looks the answer up.

mod judged;
mod written;

pub use judged::{blanks, task};
pub use written::{ask, verdicts};

use super::{find, frames};
use crate::edition::Page;
use anyhow::{Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;
use queens::board::Square;
use serde::Serialize;
use serde_json::json;

const FIELD: &str = r#"<div class="ask" "#;

/// Stands for every wrong answer that has no reply of its own.
const OTHER: &str = "other";

/// `{{#predict NAME}}`: a question to answer before reading on. Answers are kept under its name.
pub fn predict(page: &Page, name: &str, body: &str) -> Result<String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "a question needs a name, of small letters, digits and hyphens, to keep its answers under"
    );
    let namesakes = find(&page.source).filter(|it| it.name == "predict" && it.arguments == name);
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

/// How an answer is given.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Number,
    Choice,
    /// One square.
    Square,
    /// Any number of squares, in any order.
    Squares,
    /// The same, drawn as queens.
    Queens,
    /// Squares, in order.
    Sequence,
}

/// An answer is written as a *key*: a number, the place of a choice from 0, or squares as in
/// `2,0 2,1`. `with 2,0` stands for any wrong answer that has that square.
struct Field {
    kind: Kind,
    /// Markdown, as are the choices and the replies.
    label: String,
    choices: Vec<String>,
    /// The size of the board, if there is one, and the queens that are given on it.
    n: usize,
    queens: Vec<Square>,
    right: String,
    replies: Vec<Reply>,
}

/// What is said to some wrong answers.
struct Reply {
    keys: Vec<String>,
    text: String,
    /// Two squares between which to draw an attack.
    attack: Option<[Square; 2]>,
}

fn key_of(squares: &[Square]) -> String {
    let each = squares.iter().map(|(row, col)| format!("{row},{col}"));
    each.collect::<Vec<_>>().join(" ")
}

impl Field {
    /// Without scripts, and on paper, it is the label and the choices.
    fn html(&self) -> String {
        let mut data = json!({ "kind": self.kind, "right": self.right });
        let mut place = "";
        if self.n > 0 {
            data["n"] = json!(self.n);
            data["queens"] = json!(self.queens);
            place = match self.n {
                ..=4 => " has-board",
                _ => " has-board has-large-board",
            };
        }
        let mut html = format!("\n{FIELD}data-field='{data}'>\n\n{}\n\n", self.label);
        html += &format!("<div class=\"ask-place{place}\">\n\n");
        for (at, choice) in self.choices.iter().enumerate() {
            html += &format!("{}. {choice}\n", at + 1);
        }
        for Reply { keys, text, attack } in &self.replies {
            let keys = keys.join("|");
            let attack = attack.map(|ends| format!(" data-attack=\"{}\"", key_of(&ends)));
            html += &format!(
                "\n<div hidden=\"hidden\" data-keys=\"{}\"{}>\n\n{text}\n\n</div>\n",
                attribute(&keys),
                attack.unwrap_or_default()
            );
        }
        html + "\n</div></div>\n"
    }
}
