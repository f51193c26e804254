//! The fields of a prediction exercise. Its judge is asked about each answer that a
//! reader is likely to give, so the page says what `queens learn` would.

use super::field::{FIELD, Field, Kind, OTHER, Reply, key_of};
use crate::course;
use crate::edition::Page;
use anyhow::{Context, Result, ensure};
use queens::board::Square;
use queens_code::language::RUST;
use queens_exercises::Exercise;
use queens_exercises::judge::{Blank, Case, Expect, Signature, value};
use serde::Serialize;
use serde_json::{Value, json};

/// The task, with a field in place of each item `` - `FUNCTION`: … `` of its list.
/// What follows the list says how to answer in a file, and is left out.
pub fn task(page: &Page, exercise: &Exercise, attributes: &str) -> Result<String> {
    let name = exercise.name();
    let task = course::lesson(name, page.edition.lang, &RUST)?.task;
    let (opening, _) = (task.split_once("\n- `")).with_context(|| format!("{name} has no list"))?;
    let judge = exercise.judge();
    let mut text =
        format!("{opening}\n<div class=\"prediction\" data-exercise=\"{name}\"{attributes}>\n");
    for (function, case) in judge.functions.iter().zip(&judge.cases) {
        let function = function.name;
        let item = format!("- `{function}`");
        let label = task.lines().find_map(|line| line.strip_prefix(&item));
        let label = label.with_context(|| format!("the task of {name} has no item {item}"))?;
        let mut field = field(page, &case.expect).with_context(|| format!("in {function}"))?;
        field.label = label.trim_start_matches([':', '：', ' ']).to_owned();
        if let Some(initial) = field.label.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let named = format!(r#"{FIELD}data-name="exercise/{name}/{function}" "#);
        text += &field.html().replacen(FIELD, &named, 1);
    }
    Ok(text + "\n</div>\n")
}

/// One function of a prediction exercise.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Prediction {
    name: String,
    /// The board's size, or 0 if the answer is a number.
    n: usize,
    is_ordered: bool,
    right: String,
}

/// What `parts/files` needs to write the answers into a starter, and to read them back.
pub fn blanks(exercise: &Exercise) -> Vec<Prediction> {
    let judge = exercise.judge();
    let blank = |(function, case): (&Signature, &Case)| {
        let n = match case.expect.blank {
            Some(
                Blank::Squares { n, .. } | Blank::Queens { n, .. } | Blank::Sequence { n, .. },
            ) => n,
            _ => 0,
        };
        let is_ordered = matches!(case.expect.blank, Some(Blank::Sequence { .. }));
        let right = key(&case.expect.right);
        Prediction {
            name: function.name.to_owned(),
            n,
            is_ordered,
            right,
        }
    };
    judge
        .functions
        .iter()
        .zip(&judge.cases)
        .map(blank)
        .collect()
}

fn field(page: &Page, expect: &Expect) -> Result<Field> {
    let blank = expect.blank.as_ref();
    let blank = blank.context("the judge does not say how the answer is given")?;
    let (kind, n, queens) = match blank {
        Blank::Number { .. } => (Kind::Number, 0, Vec::new()),
        Blank::Squares { n, queens } => (Kind::Squares, *n, queens.clone()),
        Blank::Queens { n, .. } => (Kind::Queens, *n, Vec::new()),
        Blank::Sequence { n, queens, .. } => (Kind::Sequence, *n, queens.clone()),
    };
    ensure!(
        (expect.fault)(&expect.right).is_none(),
        "the judge refuses its own answer"
    );
    let mut replies: Vec<Reply> = Vec::new();
    for (key, answer) in guesses(blank, &expect.right) {
        let Some(evidence) = (expect.fault)(&answer) else {
            continue;
        };
        // The words are for a terminal, where a backslash is itself and a line break a pause.
        let text = page.edition.words.say(&evidence.text);
        let text = text.replace('\\', r"\\").replace('\n', "\n\n");
        let attack = evidence.attack.map(|(a, b, _)| [a, b]);
        match replies.iter_mut().find(|reply| reply.text == text) {
            Some(reply) if reply.keys[0] == OTHER => {}
            Some(reply) => reply.keys.push(key),
            None => {
                let keys = vec![key];
                replies.push(Reply { keys, text, attack });
            }
        }
    }
    Ok(Field {
        kind,
        label: String::new(),
        choices: Vec::new(),
        n,
        queens,
        right: key(&expect.right),
        replies,
    })
}

fn key(answer: &Value) -> String {
    match answer.is_array() {
        true => key_of(&value::squares(answer)),
        false => answer.to_string(),
    }
}

/// Keys, each with an answer that it stands for. The first is for all that are not listed.
fn guesses(blank: &Blank, right: &Value) -> Vec<(String, Value)> {
    let exactly = |answer: Value| (key(&answer), answer);
    let (other, likely): (Value, Vec<_>) = match blank {
        Blank::Number { likely } => (
            json!(0),
            likely.iter().map(|it| exactly(json!(it))).collect(),
        ),
        Blank::Squares { n, .. } => {
            let right = value::squares(right);
            let all = (0..n * n).map(|at| (at / n, at % n));
            let with = |square: Square| (format!("with {}", key_of(&[square])), json!([square]));
            (
                json!([]),
                all.filter(|it| !right.contains(it)).map(with).collect(),
            )
        }
        // No search begins in row 1.
        Blank::Queens { likely, .. } | Blank::Sequence { likely, .. } => (
            json!([[1, 0]]),
            likely.iter().map(|it| exactly(json!(it))).collect(),
        ),
    };
    [(OTHER.to_owned(), other)]
        .into_iter()
        .chain(likely)
        .collect()
}
