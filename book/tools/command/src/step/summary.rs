//! What `queens step` prints: a few lines, or JSON.

use crate::book;
use crate::terminal::{BAD, FAINT, STRONG, paint};
use crate::words::{LANG, tell};
use queens_finder::index::ShownCall;
use queens_finder::suspicions::{Suspicion, SuspicionJson};
use queens_finder::{FaultJson, Kind, Outcome, Review, explanation};
use queens_recorder::{Detail, Ending, RecordedFunction, Recording, TOP_LEVEL};
use queens_words::grouped;
use serde::Serialize;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

/// Of what the program printed, this many lines are shown, and this many characters of each.
const LINES: usize = 12;
const WIDTH: usize = 200;

/// The functions that ran. Those that share a name are counted as one.
fn functions(recording: &Recording) -> Vec<RecordedFunction> {
    let mut named: Vec<RecordedFunction> = Vec::new();
    for function in recording
        .functions
        .iter()
        .filter(|it| it.calls > 0 && it.name != TOP_LEVEL)
    {
        match named.iter_mut().find(|known| known.name == function.name) {
            Some(known) => {
                known.calls += function.calls;
                known.depth = known.depth.max(function.depth);
            }
            None => named.push(function.clone()),
        }
    }
    named
}

/// What `queens step --json` prints. Its fields are a promise.
#[derive(Serialize)]
struct SummaryJson<'a> {
    language: &'a str,
    ending: &'a str,
    output: &'a str,
    errors: &'a str,
    result: Option<String>,
    functions: BTreeMap<String, FunctionJson>,
    steps: usize,
    cut: bool,
    lines: bool,
    board: Option<BoardJson<'a>>,
    may_be_queens: Option<usize>,
    outcome: Outcome,
    fault: Option<FaultJson>,
    suspicions: Vec<SuspicionJson>,
    questions: Vec<ShownCall>,
    page: Cow<'a, str>,
}

#[derive(Serialize)]
struct FunctionJson {
    calls: u64,
    depth: u32,
}

#[derive(Serialize)]
struct BoardJson<'a> {
    n: usize,
    variable: &'a str,
}

pub fn json(recording: &Recording, review: &Review, page: &Path) -> String {
    let counts = |it: RecordedFunction| {
        let (calls, depth) = (it.calls, it.depth);
        (it.name, FunctionJson { calls, depth })
    };
    let summary = SummaryJson {
        language: recording.language.id,
        ending: match recording.ending {
            Ending::EndlessRecursion { .. } | Ending::EndlessLoop { .. } => "endless",
            ref ending => ending.id(),
        },
        output: &recording.output,
        errors: &recording.errors,
        result: recording.answer(),
        functions: functions(recording).into_iter().map(counts).collect(),
        steps: recording.order.len(),
        cut: recording.is_cut,
        lines: recording.detail == Detail::Lines,
        board: review.board.as_ref().ok().map(|board| BoardJson {
            n: board.n,
            variable: &board.variable,
        }),
        fault: review.fault.as_ref().map(|it| it.json(LANG.words())),
        may_be_queens: review.may_be_queens,
        outcome: review.outcome,
        suspicions: (told(recording, review).map(|it| it.json(LANG.words()))).collect(),
        questions: review.questions.iter().flat_map(|it| it.first()).collect(),
        page: page.to_string_lossy(),
    };
    serde_json::to_string(&summary).expect("every key is text")
}

/// The start of what the program wrote, under a heading, or nothing.
fn excerpt(heading: String, written: &str) -> Vec<String> {
    let printed: Vec<&str> = written.trim_end().lines().collect();
    let mut lines: Vec<String> = printed
        .iter()
        .take(LINES)
        .map(|it| format!("  {}", shortened(it)))
        .collect();
    if printed.len() > LINES {
        let count = grouped(printed.len() - LINES);
        lines.push(paint(
            FAINT,
            format!("  {}", say!("step.more-lines", count = count)),
        ));
    }
    if !lines.is_empty() {
        lines.insert(0, heading);
        lines.push(String::new());
    }
    lines
}

pub fn text(recording: &Recording, review: &Review, page: &Path) -> String {
    let mut lines = excerpt(say!("step.printed"), &recording.output);
    lines.extend(excerpt(say!("step.errors"), &recording.errors));
    if let (Some(call), Some(answer)) = (&recording.call, recording.answer()) {
        let (call, value) = (shortened(call), shortened(&answer));
        let is_cut = value != answer;
        lines.push(
            match recording
                .returns
                .as_ref()
                .and_then(|it| it.changed.as_ref())
            {
                Some(name) => say!("step.changed", call = call, name = name, value = value),
                None => say!("step.result", call = call, value = value),
            },
        );
        lines.extend(is_cut.then(|| paint(FAINT, say!("step.long-result"))));
    }
    let recursive = functions(recording)
        .into_iter()
        .filter(RecordedFunction::is_recursive);
    lines.extend(recursive.map(|it| {
        let (calls, depth) = (grouped(it.calls), grouped(it.depth));
        say!(
            "step.function",
            name = it.name,
            calls = calls,
            depth = depth
        )
    }));
    let steps = grouped(recording.order.len());
    lines.push(match recording.is_cut {
        true => say!("step.cut", steps = steps),
        false => say!("step.steps", steps = steps),
    });
    lines.extend((recording.detail == Detail::Calls).then(|| say!("step.only-calls")));
    match recording.ending {
        Ending::Stopped { .. } if review.fault.is_some() => lines.push(say!("step.stopped-wrong")),
        Ending::Stopped { .. } => lines.push(say!("step.stopped")),
        Ending::Finished {
            status: status @ 1..,
        } => lines.push(say!("step.status", status = status)),
        _ => {}
    }
    let board = match &review.board {
        Ok(board) => say!("step.found-board", n = board.n, variable = board.variable),
        Err(why) => tell(why),
    };
    lines.extend((!board.is_empty()).then_some(board));
    let told = |message| tell(message).replace(char::is_control, " ");
    if let Some(fault) = &review.fault {
        lines.push(paint(BAD, told(&fault.message)));
        lines.extend(fault.call.as_ref().and_then(in_call));
    }
    lines.extend(Some(told(&review.remark)).filter(|it| !it.is_empty()));
    lines.extend(explanation(recording).as_ref().map(tell));
    lines.extend(suspicions(recording, review));
    let is_unplaced = (review.fault.as_ref()).is_none_or(|it| it.kind == Kind::WrongOutput);
    let can_ask = review.questions.iter().any(|it| !it.first().is_empty());
    if review.outcome == Outcome::Wrong && is_unplaced && can_ask {
        lines.push(say!("ask.in-page"));
    }
    lines.extend((review.may_be_queens).map(|n| say!("step.may-be-queens", n = n)));
    lines.push(format!(
        "\n{}",
        say!("step.open", page = paint(STRONG, page.display()))
    ));
    lines.join("\n")
}

fn told<'a>(recording: &Recording, review: &'a Review) -> impl Iterator<Item = &'a Suspicion> {
    (review.suspicions.iter()).filter(|it| it.is_told(recording, review.outcome))
}

fn suspicions(recording: &Recording, review: &Review) -> Vec<String> {
    let item = |it: &Suspicion| {
        let said = tell(&it.message).replace(char::is_control, " ");
        format!("- {said}\n  {}", paint(FAINT, book::pointer(it.chapter)))
    };
    let mut lines: Vec<String> = told(recording, review).map(item).collect();
    if !lines.is_empty() {
        lines.insert(0, format!("\n{}", say!("suspicion.heading")));
    }
    lines
}

/// Which call a fault is in, unless it is in no call of the reader's making.
fn in_call(call: &ShownCall) -> Option<String> {
    let (name, number) = (&call.function, grouped(call.number));
    let call = shortened(&format!("{name}({})", call.arguments.join(", ")));
    (name != "main").then(|| say!("step.in-call", number = number, name = name, call = call))
}

fn shortened(line: &str) -> String {
    let more = line.chars().nth(WIDTH).map(|_| '…');
    line.chars().take(WIDTH).chain(more).collect()
}
