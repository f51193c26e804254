//! A Recording and its review, as the page of `queens step` holds them.

use super::input;
use super::question::StepQuestion;
use super::reply::{self, Mark, Obstacle};
use queens_code::errors::{self, Explained};
use queens_code::job::Engine;
use queens_code::language::Language;
use queens_finder::{Examined, ExaminedJson, Hints, examine, explanation};
use queens_recorder::{Ending, Request};
use queens_words::{Catalogue, Message, msg};
use serde::Serialize;

/// The steps that a page keeps: the whole of a plain search of the chessboard.
pub const STEPS: usize = 300_000;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StepAnswer {
    #[serde(flatten)]
    examined: ExaminedJson,
    /// The line of the fault.
    marks: Vec<Mark>,
}

pub fn answer(
    asked: &StepQuestion,
    engine: &mut dyn Engine,
    words: &Catalogue,
) -> Result<StepAnswer, Obstacle> {
    let (language, source) = (asked.program.language()?, asked.program.source()?);
    let file = file_name(asked.file.as_deref(), language);
    let mut request = Request {
        library: asked.library()?,
        call: asked.call()?,
        args: asked.args()?,
        input: asked.program.input()?,
        limit: STEPS,
        ..Request::new(language, &file, &source)
    };
    let mut unused = input::settle(&mut request);
    request.can_start().map_err(|cause| {
        let args = request.suggested_args();
        Obstacle {
            call: request.suggested_call().filter(|_| args.is_none()),
            args,
            ..cause.into()
        }
    })?;
    let lacks_input = request.input.is_empty() && request.reads_input();
    let mut attempt = |request: Request| {
        let (meant, board) = (asked.meant(engine, &request)?, asked.board());
        examine(engine, request, &meant, &Hints { board }).map_err(|cause| Obstacle {
            // A program that does not compile is refused in the compiler's words.
            marks: errors::marks(&words.say(&cause), language, &file, &source).into(),
            ..cause.into()
        })
    };
    let may_be_left_over = request.args.is_none() && language.outline(&source).has_main;
    let mut examined = match (attempt(request.clone()), request.call.take()) {
        (Err(obstacle), Some(_)) if may_be_left_over && obstacle.marks.is_empty() => {
            unused = Some(msg!("page.failed-call", cause = obstacle.cause));
            attempt(request)?
        }
        (result, _) => result?,
    };
    examined.review.remark = remarks(&examined, unused, lacks_input);
    let review = &examined.review;
    let mark = review.fault.as_ref().map(|fault| Explained {
        line: fault.line.map(|line| line as usize),
        message: fault.message.clone(),
    });
    Ok(StepAnswer {
        examined: examined.json(words),
        marks: reply::marks(mark.as_slice(), words),
    })
}

/// The reader's own name for it, if that is a plain one in this language.
pub fn file_name(given: Option<&str>, language: &Language) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-+".contains(letter);
    let is_fit = |name: &&str| {
        name.len() < 100 && name.chars().all(is_plain) && Language::of_file(name) == Some(language)
    };
    let usual = || format!("program.{}", language.extension());
    given.filter(is_fit).map_or_else(usual, str::to_owned)
}

/// The review's own remark, and what the command adds in the terminal.
fn remarks(examined: &Examined, unused: Option<Message>, lacks_input: bool) -> Message {
    let ending = match examined.recording.ending {
        Ending::Stopped { .. } if examined.review.fault.is_some() => {
            Some(msg!("step.stopped-wrong"))
        }
        Ending::Stopped { .. } => Some(msg!("step.stopped")),
        Ending::Finished { status } if status != 0 => Some(msg!("step.status", status = status)),
        _ => None,
    };
    let remarks = [
        unused,
        Some(examined.review.remark.clone()),
        ending,
        explanation(&examined.recording),
        (examined.stray).map(|line| msg!("step.stray-index", line = line)),
        lacks_input.then(|| msg!("page.no-input")),
    ];
    Message::joined(msg!("diagnosis.space"), remarks.into_iter().flatten())
}
