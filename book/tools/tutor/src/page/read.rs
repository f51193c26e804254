//! A board or a solver's output, as `queens check` judges it.

use super::question::Read;
use super::voice::{board, text};
use super::{Refusal, Voice};
use queens_boards::findings::report::{self, Line};
use queens_boards::findings::{self, check};
use queens_boards::reader::{Choices, MAX_SIZE};
use queens_words::{Message, grouped, msg};
use serde_json::{Value, json};

pub fn answer(asked: &Read, voice: Voice) -> Result<Value, Refusal> {
    let choices = Choices {
        size: asked.size.map(size).transpose()?,
        ..Choices::default()
    };
    let findings = match check(&asked.text()?, &choices, None) {
        Ok(findings) => findings,
        Err(doubt) => {
            let doubt = text("prose", &voice.sentence(&doubt));
            return Ok(json!({ "status": 2, "json": null, "paragraphs": [doubt] }));
        }
    };
    let mut fields = Vec::new();
    findings::json::write(&mut fields, &findings, voice.0).expect("memory takes every write");
    let lines = report::paragraphs(&findings, "").into_iter().flatten();
    Ok(json!({
        "status": if findings.is_right() { 0 } else { 1 },
        "json": serde_json::from_slice::<Value>(&fields).expect("it was written as JSON"),
        "paragraphs": draw(&Vec::from_iter(lines), voice),
    }))
}

/// A number field will take a fraction, or a minus.
fn size(typed: f64) -> Result<usize, Message> {
    match typed.fract() == 0.0 && (1.0..=MAX_SIZE as f64).contains(&typed) {
        true => Ok(typed as usize),
        false => Err(msg!("page.bad-size", limit = grouped(MAX_SIZE))),
    }
}

/// A run of items makes one paragraph.
fn draw(lines: &[Line], voice: Voice) -> Vec<Value> {
    let runs = lines.chunk_by(|a, b| matches!((a, b), (Line::Item(_), Line::Item(_))));
    let item = |line: &Line| match line {
        Line::Item(words) => Some(words.clone()),
        _ => None,
    };
    let paragraph = |run: &[Line]| match &run[0] {
        Line::Plain(words) => voice.words("prose", words),
        Line::Good(words) => voice.words("good", words),
        Line::Bad(words) => voice.words("bad", words),
        Line::Item(_) => voice.words("lines", &Message::lines(run.iter().filter_map(item))),
        Line::Drawing(drawn) => board(&report::drawing(drawn)?),
        Line::Mistake(named, _) => Some(voice.mistake(named)),
    };
    runs.filter_map(paragraph).collect()
}
