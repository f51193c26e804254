//! The marks as text: a row for each exercise, and a numbered column for each submission.

use super::marks::{Mark, Sheet, State};
use crate::prose::pad;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, Tone, paint};
use queens_exercises::COURSE;
use std::collections::{BTreeMap, BTreeSet};

/// So many columns fit a terminal. A larger class goes on below.
const COLUMNS: usize = 15;
const CELL: usize = 4;

pub fn text(sheets: &[Sheet]) -> String {
    let is_begun = |&row: &usize| {
        sheets
            .iter()
            .any(|it| it.exercises[row].state > State::Untouched)
    };
    let rows = Vec::from_iter((0..COURSE.len()).filter(is_begun));
    let width = rows.iter().map(|&row| COURSE[row].name().len()).max();
    let width = width.unwrap_or(0);
    let (mut blocks, mut meanings) = (Vec::new(), BTreeMap::new());
    for (block, columns) in sheets.chunks(COLUMNS).enumerate().filter(|_| width > 0) {
        let numbers = (1..=columns.len()).map(|at| format!("{:>CELL$}", block * COLUMNS + at));
        let mut lines = vec![pad("", width) + &String::from_iter(numbers)];
        for &row in &rows {
            let mut line = pad(COURSE[row].name(), width);
            for sheet in columns {
                let (sign, tone, meaning) = look(&sheet.exercises[row]);
                line += &paint(tone, format!("{sign:>CELL$}"));
                meanings.insert(sign, format!("{}  {meaning}", paint(tone, sign)));
            }
            lines.push(line);
        }
        blocks.push(lines.join("\n"));
    }
    blocks.push(Vec::from_iter(meanings.into_values()).join("\n"));
    let totals = sheets.iter().zip(1..).map(|(sheet, number)| {
        let total = match sheet.error {
            Some(_) => say!("learn.marking.sign.unchecked"),
            None => say!("learn.progress", passed = sheet.passed, all = COURSE.len()),
        };
        say!(
            "learn.marking.total",
            number = number,
            path = sheet.path,
            total = total
        )
    });
    blocks.push(Vec::from_iter(totals).join("\n"));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

/// A mark's sign, its colour, and what it means.
fn look(mark: &Mark) -> (char, Tone, String) {
    match mark.state {
        State::Passed if mark.has_caveat => ('~', STRONG, say!("learn.marking.sign.caveat")),
        State::Passed => ('+', GOOD, say!("learn.marking.sign.passed")),
        State::Unchecked => ('?', STRONG, say!("learn.marking.sign.unchecked")),
        State::Failed => ('x', BAD, say!("learn.marking.sign.failed")),
        State::Untouched | State::Missing => ('.', FAINT, say!("learn.marking.sign.untouched")),
    }
}

/// Why some work has no mark. A missing compiler is named once for each submission.
pub fn troubles(sheets: &[Sheet]) -> Vec<String> {
    let of_sheet = |sheet: &Sheet| {
        let errors = sheet.exercises.iter().flat_map(|mark| &mark.error);
        let errors = BTreeSet::from_iter(errors.chain(&sheet.error));
        let line = |cause| say!("learn.marking.trouble", path = sheet.path, cause = cause);
        Vec::from_iter(errors.into_iter().map(line))
    };
    sheets.iter().flat_map(of_sheet).collect()
}
