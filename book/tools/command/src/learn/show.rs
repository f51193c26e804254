//! The course and its lessons as text, for the commands and for `watch`.

use super::folder::{Folder, State};
use super::invocation;
use crate::book;
use crate::outcome::Failure;
use crate::prose::{pad, plain};
use crate::terminal::{BAD, FAINT, GOOD, STRONG, paint};
use crate::words::LANG;
use queens_code::language::{Language, RUST};
use queens_exercises::{COURSE, Exercise};

/// Every exercise under its chapter, and how far the learner has got, if there is a folder.
pub fn list(folder: Option<&Folder>) -> String {
    let width = COURSE.iter().map(|exercise| exercise.name().len()).max();
    let language = folder.map_or(&RUST, |folder| folder.language);
    let mut text = String::new();
    for chapter in COURSE.chunk_by(|a, b| a.chapter() == b.chapter()) {
        text += &format!("{}\n", paint(STRONG, book::title(chapter[0].chapter())));
        for exercise in chapter {
            let (style, state) = match folder.map(|folder| folder.state(exercise)) {
                Some(State::Passed) => (GOOD, say!("learn.state.passed")),
                Some(State::Started) => (STRONG, say!("learn.state.started")),
                Some(State::Missing) => (BAD, say!("learn.state.missing")),
                Some(State::Untouched) | None => (FAINT, "-".to_owned()),
            };
            text += &format!(
                "  {}{}{}{}\n",
                pad(exercise.name(), width.unwrap_or(0) + 2),
                pad(&kind(exercise), 9),
                paint(style, pad(&format!("{state} "), 9)),
                exercise.lesson(*LANG, language).title,
            );
        }
    }
    text
}

fn kind(exercise: &Exercise) -> String {
    say!(&format!("exercise.kind.{}", exercise.kind().id()))
}

pub fn progress(folder: &Folder) -> String {
    let (passed, all) = (folder.passed(), COURSE.len());
    let bar = paint(GOOD, "#".repeat(passed)) + &paint(FAINT, ".".repeat(all - passed));
    format!(
        "[{bar}] {}",
        say!("learn.progress", passed = passed, all = all)
    )
}

pub fn task(exercise: &Exercise, language: &Language) -> String {
    let lesson = exercise.lesson(*LANG, language);
    let heading = say!(
        "learn.heading",
        name = exercise.name(),
        title = lesson.title
    );
    let chapter = book::pointer(&format!("{}.html", exercise.chapter()));
    format!(
        "{}\n{chapter}\n\n{}",
        paint(STRONG, heading),
        plain(&lesson.task)
    )
}

/// The first hints: as many as `wanted`, or else one more than was open before.
pub fn hints(
    exercise: &Exercise,
    language: &Language,
    wanted: Option<usize>,
    folder: Option<&mut Folder>,
) -> Result<String, Failure> {
    let (name, hints) = (exercise.name(), exercise.lesson(*LANG, language).hints);
    let usual = folder.as_ref().map_or(&RUST, |folder| folder.language);
    let before = folder
        .as_ref()
        .map_or(0, |folder| folder.hints_open(exercise));
    let open = wanted.unwrap_or(before.saturating_add(1)).min(hints.len());
    let mut text = String::new();
    for (at, hint) in hints[..open].iter().enumerate() {
        let heading = say!("learn.hint.heading", number = at + 1, all = hints.len());
        text += &format!("{}\n{}\n\n", paint(STRONG, heading), plain(hint));
    }
    if let Some(folder) = folder {
        folder.record_hints(exercise, open.max(before))?;
    }
    let (key, arguments) = match open < hints.len() {
        true => ("learn.hint.more", format!("hint {name} {}", open + 1)),
        false => ("learn.hint.last", format!("solution {name} --explain")),
    };
    let code = (language != usual).then(|| format!(" --code {}", language.id));
    let command = invocation(&(arguments + &code.unwrap_or_default()));
    Ok(text + &say!(key, command = command))
}
