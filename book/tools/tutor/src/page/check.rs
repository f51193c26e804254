//! An exercise's verdict, as `queens learn check` gives it.

use super::question::{CheckQuestion, MeantForm};
use super::reply::{self, Mark, Obstacle};
use crate::checker::{Attempt, check};
use crate::verdict::{
    CaseToStep, Counterexample, Ending, ExerciseVerdict, Outcome, Standard, VerdictJson,
};
use queens_boards::document::{Paragraph, Text};
use queens_code::errors::{self, Explained};
use queens_code::job::Engine;
use queens_words::{Catalogue, Message, msg, shorten};
use serde::Serialize;
use std::collections::HashSet;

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
    /// What that Question may add, for as long as the program is the one that was checked.
    meant: Option<MeantForm>,
    /// Where its run shows the mistake that is named.
    start: Option<Start>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "EvidenceJson"))]
struct Start {
    /// A position in the run.
    event: usize,
    line: usize,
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
    let wrong = verdict.counterexample().filter(|it| it.step.is_some());
    let start = wrong.and_then(|it| it.shown().next());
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
        step: wrong.and_then(|it| it.step.clone()),
        meant: wrong.map(|it| meant(&verdict, it)),
        start: start.map(|(it, _)| Start {
            event: it.event,
            line: it.line,
        }),
    })
}

fn meant(verdict: &ExerciseVerdict, wrong: &Counterexample) -> MeantForm {
    match &wrong.standard {
        Standard::Queens(n) => MeantForm::Queens { n: *n as f64 },
        Standard::Solution(case) => MeantForm::Program {
            code: verdict.language.id.to_owned(),
            source: verdict.exercise.code(verdict.language).solution.to_owned(),
            call: match case {
                CaseToStep::Call(call) => Some(call.clone()),
                CaseToStep::Input(_) => None,
            },
        },
        Standard::None => MeantForm::Wrong,
    }
}

/// The lines of compile errors, of a crash, of a mistake that the run showed, and of its first wrong step.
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
    marks.extend(wrong.shown().map(|(shown, words)| Explained {
        line: Some(shown.line),
        message: words.clone(),
    }));
    marks.extend(wrong.fault.iter().map(|fault| Explained {
        line: fault.line.map(|line| line as usize),
        message: msg!("page.goes-wrong"),
    }));
    let mut lines = HashSet::new();
    marks.retain(|mark| lines.insert(mark.line));
    marks
}
