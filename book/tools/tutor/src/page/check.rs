//! An exercise's verdict, as `queens learn check` gives it.

use super::question::Check;
use super::voice::{board, text};
use super::{Refusal, Voice};
use crate::checker::{Attempt, check};
use crate::verdict::{Ending, Outcome, Paragraph, Step, Verdict};
use queens_code::errors::{self, Explained};
use queens_code::job::Engine;
use queens_words::{Message, msg, shorten};
use serde_json::{Value, json};

pub fn answer(asked: &Check, engine: &mut dyn Engine, voice: Voice) -> Result<Value, Refusal> {
    let (language, source) = (asked.program.language()?, asked.program.source()?);
    let exercise = queens_exercises::find(&asked.exercise)
        .map_err(|unknown| msg!("page.unknown-exercise", name = unknown.typed))?;
    let attempt = Attempt {
        exercise,
        language,
        file: &format!("{}.{}", exercise.name(), language.extension()),
        source: &source,
    };
    let verdict = check(attempt, engine)?;
    let step = verdict.counterexample().and_then(|it| it.step.as_ref());
    // The page has a button where the terminal has a command.
    let paragraphs = verdict.paragraphs(None);
    let paragraphs: Vec<Value> = paragraphs.iter().filter_map(|it| draw(it, voice)).collect();
    let said = paragraphs.iter().filter_map(|it| it["text"].as_str());
    Ok(json!({
        "passed": verdict.passed(),
        "json": verdict.json(&Vec::from_iter(said).join("\n\n")),
        "paragraphs": paragraphs,
        "marks": voice.marks(&marks(&verdict, &source)),
        "step": step.map(|step| match step {
            Step::Call(call) => json!({ "call": call }),
            Step::Input(input) => json!({ "input": input }),
        }),
    }))
}

fn draw(paragraph: &Paragraph, voice: Voice) -> Option<Value> {
    match paragraph {
        Paragraph::Good(words) => voice.words("good", words),
        Paragraph::Bad(words) => voice.words("bad", words),
        Paragraph::Prose(words) => voice.words("prose", words),
        Paragraph::Lines(words) => voice.words("lines", words),
        Paragraph::Facts(facts) => {
            let facts = facts
                .iter()
                .map(|(label, it)| [voice.say(label), voice.say(it)]);
            Some(json!({ "kind": "facts", "facts": Vec::from_iter(facts) }))
        }
        Paragraph::Board(evidence) => board(evidence),
        Paragraph::Code(code) => text("code", code),
        Paragraph::Compiler(said) => text("compiler", said),
        Paragraph::Printed(printed) => text("printed", printed),
        Paragraph::Mistake(named) => Some(voice.mistake(named)),
        Paragraph::Book(page) => Some(json!({ "kind": "book", "href": page })),
    }
}

/// The lines of compile errors, of a crash, and of a mistake that shows in the source.
fn marks(verdict: &Verdict, source: &str) -> Vec<Explained> {
    let wrong = match &verdict.outcome {
        Outcome::Rejected { compiler, .. } => {
            return errors::marks(compiler, verdict.language, &verdict.file, source);
        }
        Outcome::Failed(wrong) => wrong,
        Outcome::Passed { .. } | Outcome::Uncallable { .. } => return Vec::new(),
    };
    let mut marks = Vec::new();
    if let Ending::Crash(crash) = &wrong.ending {
        let message = match errors::explain_crash(crash, source) {
            _ if wrong.ending.is_unwritten() => msg!("page.unwritten"),
            Some(explained) => explained.message,
            None => Message::text(shorten(&crash.message)),
        };
        let line = crash.line;
        marks.push(Explained { line, message });
    }
    marks.extend(wrong.diagnosis.named.iter().map(|named| Explained {
        line: named.line,
        message: named.name.clone(),
    }));
    marks.dedup_by_key(|mark| mark.line);
    marks
}
