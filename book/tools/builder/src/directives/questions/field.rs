//! One thing to answer, with what to say to each answer.

use html_escape::encode_double_quoted_attribute as attribute;
use queens::board::Square;
use serde::Serialize;
use serde_json::json;

pub const FIELD: &str = r#"<div class="ask" "#;

/// Stands for every wrong answer that has no reply of its own.
pub const OTHER: &str = "other";

/// How an answer is given.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "FieldKind"))]
pub enum Kind {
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
pub struct Field {
    pub kind: Kind,
    /// Markdown, as are the choices and the replies.
    pub label: String,
    pub choices: Vec<String>,
    /// The size of the board, if there is one, and the queens that are given on it.
    pub n: usize,
    pub queens: Vec<Square>,
    pub right: String,
    pub replies: Vec<Reply>,
}

/// What is said to some wrong answers.
pub struct Reply {
    pub keys: Vec<String>,
    pub text: String,
    /// Two squares between which to draw an attack.
    pub attack: Option<[Square; 2]>,
}

/// What a script is told of a Field, in `data-field`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Field"))]
pub struct FieldJson {
    kind: Kind,
    right: String,
    /// The board's size, or 0 if there is none.
    n: usize,
    queens: Vec<Square>,
}

pub fn key_of(squares: &[Square]) -> String {
    let each = squares.iter().map(|(row, col)| format!("{row},{col}"));
    each.collect::<Vec<_>>().join(" ")
}

impl Field {
    /// Without scripts, and on paper, it is the label and the choices.
    pub fn html(&self) -> String {
        let data = json!(FieldJson {
            kind: self.kind,
            right: self.right.clone(),
            n: self.n,
            queens: self.queens.clone(),
        });
        let place = match self.n {
            0 => "",
            1..=4 => " has-board",
            _ => " has-board has-large-board",
        };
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
