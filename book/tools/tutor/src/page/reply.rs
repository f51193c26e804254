//! What a page is told, and what all the answers have in common.

use super::check::CheckAnswer;
use super::forms::JobForm;
use super::look::LookAnswer;
use super::read::ReadAnswer;
use super::run::RunAnswer;
use super::step::StepAnswer;
use queens_boards::document::{Document, Paragraph};
use queens_code::errors::Explained;
use queens_words::{Catalogue, Message, msg};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Reply {
    Answer(Box<Answer>),
    Refusal(Refusal),
    /// Only from a replay: what the host must run before it asks again.
    Jobs(Vec<JobForm>),
}

impl Reply {
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

/// One for each task of a Question.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Answer {
    Check(Box<CheckAnswer>),
    Run(RunAnswer),
    Step(Box<StepAnswer>),
    Look(LookAnswer),
    Read(ReadAnswer),
}

/// Why there is no answer.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Refusal {
    message: String,
    marks: Vec<Mark>,
    /// For a program that has no `main`: an input that would do, or failing that a call.
    args: Option<String>,
    call: Option<String>,
    /// Whether it was to be run, and can only be recorded, since its input is for a function.
    only_step: bool,
}

/// A [`Refusal`], before it is put into words.
#[derive(Default)]
pub struct Obstacle {
    pub cause: Message,
    pub marks: Box<[Explained]>,
    pub args: Option<String>,
    pub call: Option<String>,
    pub only_step: bool,
}

impl From<Message> for Obstacle {
    fn from(cause: Message) -> Obstacle {
        Obstacle {
            cause,
            ..Obstacle::default()
        }
    }
}

impl Obstacle {
    pub fn malformed(cause: serde_json::Error) -> Obstacle {
        msg!("page.malformed", cause = cause).into()
    }

    pub fn reply(self, words: &Catalogue) -> Reply {
        Reply::Refusal(Refusal {
            message: sentence(&self.cause, words),
            marks: marks(&self.marks, words),
            args: self.args,
            call: self.call,
            only_step: self.only_step,
        })
    }
}

/// An error, and the line of the reader's program that it is on, from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Mark {
    line: usize,
    text: String,
}

/// Those that have a line.
pub fn marks(explained: &[Explained], words: &Catalogue) -> Vec<Mark> {
    let mark = |it: &Explained| {
        let (line, text) = (it.line?, words.say(&it.message));
        Some(Mark { line, text })
    };
    explained.iter().filter_map(mark).collect()
}

/// A page spaces all its paragraphs alike, so it needs no groups.
pub fn paragraphs(document: Document, words: &Catalogue) -> Vec<Paragraph<String>> {
    document.said(words).flatten().collect()
}

/// Refusals are written to follow the command's `error: `. Here one stands alone.
pub fn sentence(message: &Message, words: &Catalogue) -> String {
    let mut text = words.say(message);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.contains('\n') && !text.ends_with(['.', '?', '!', '。', '？', '！']) {
        text += &words.say(&msg!("page.full-stop"));
    }
    text
}
