//! An exercise's verdict, as `queens learn check` gives it.

use super::question::CheckQuestion;
use super::reply::{self, Mark, Obstacle};
use crate::checker::{Attempt, check};
use crate::verdict::{CaseToStep, Ending, ExerciseVerdict, Outcome, VerdictJson};
use queens_boards::document::{Paragraph, Text};
use queens_code::errors::{self, Explained};
use queens_code::job::Engine;
use queens_words::{Catalogue, Message, msg, shorten};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct CheckAnswer {
    passed: bool,
    /// With the page's words as its `message`.
    json: VerdictJson,
    paragraphs: Vec<Paragraph<String>>,
    marks: Vec<Mark>,
    /// The failing case, as the rest of a Question that steps through it.
    step: Option<CaseToStep>,
}

pub fn answer(
    asked: &CheckQuestion,
    engine: &mut dyn Engine,
    words: &Catalogue,
) -> Result<CheckAnswer, Obstacle> {
    let (language, source) = (
        asked.program.language()?.of_exercises(),
        asked.program.source()?,
    );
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
    let paragraphs = reply::paragraphs(verdict.document(None), words);
    let said = paragraphs.iter().filter_map(|paragraph| match paragraph {
        Paragraph::Text(Text { text, .. }) | Paragraph::Mistake { text, .. } => Some(text.as_str()),
        _ => None,
    });
    Ok(CheckAnswer {
        passed: verdict.passed(),
        json: verdict.json(&Vec::from_iter(said).join("\n\n")),
        paragraphs,
        marks: reply::marks(&marks(&verdict, &source), words),
        step: step.cloned(),
    })
}

/// The lines of compile errors, of a crash, and of a mistake that shows in the source.
fn marks(verdict: &ExerciseVerdict, source: &str) -> Vec<Explained> {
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
