//! A board or a solver's output, as `queens check` judges it.

use super::question::ReadQuestion;
use super::reply::{self, Obstacle};
use queens_boards::document::{Paragraph, TextKind};
use queens_boards::findings::json::FindingsJson;
use queens_boards::findings::{check, report};
use queens_boards::reader::{Choices, MAX_SIZE};
use queens_words::{Catalogue, Message, grouped, msg};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ReadAnswer {
    /// The exit status of `queens check`: 0 for right, 1 for wrong, and 2 if there is no telling.
    status: u8,
    /// Null with the status 2.
    json: Option<FindingsJson>,
    paragraphs: Vec<Paragraph<String>>,
}

pub fn answer(asked: &ReadQuestion, words: &Catalogue) -> Result<ReadAnswer, Obstacle> {
    let choices = Choices {
        size: asked.size.map(size).transpose()?,
        ..Choices::default()
    };
    let findings = match check(&asked.text()?, &choices, None) {
        Ok(findings) => findings,
        Err(doubt) => {
            return Ok(ReadAnswer {
                status: 2,
                json: None,
                paragraphs: vec![TextKind::Prose.of(reply::sentence(&doubt, words))],
            });
        }
    };
    Ok(ReadAnswer {
        status: u8::from(!findings.is_right()),
        paragraphs: reply::paragraphs(report::document(&findings, ""), words),
        json: Some(FindingsJson::of(findings, words)),
    })
}

/// A number field will take a fraction, or a minus.
fn size(typed: f64) -> Result<usize, Message> {
    match typed.fract() == 0.0 && (1.0..=MAX_SIZE as f64).contains(&typed) {
        true => Ok(typed as usize),
        false => Err(msg!("page.bad-size", limit = grouped(MAX_SIZE))),
    }
}
