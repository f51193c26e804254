//! What a program printed or returned, beside what was meant.

use super::text::{self, Difference, Near};
use super::values::{Values, is_whole};
use super::{Found, Place, ending, sentences};
use crate::index::{CallId, Index, shortened};
use crate::model::Kind;
use queens_recorder::ValueId;
use queens_words::{Message, msg};

/// What ends a prompt or a label, such as `Enter n:`.
const PROMPTS: [char; 6] = [':', '：', '=', '?', '？', '>'];

/// The reader's text may be the result of the call, or what it prints.
pub fn with_text(index: &Index, expected: &str) -> Found {
    let recording = index.recording;
    let is_expected = |got: &String| text::difference(got, expected).is_none();
    let mut values = recording.result.into_iter().chain(left_in_arguments(index));
    if values.any(|it| spellings(index, it).iter().any(is_expected)) {
        return Found::right(msg!("meant.right"));
    }
    // What a call prints on its way to a result may be only for the reader's eyes.
    if recording.call.is_some() && !recording.is_finished() {
        return Found::unknown(Message::default());
    }
    if recording.call.is_some() && recording.output_before_gap().is_some() {
        return Found::unknown(msg!("meant.lost-output"));
    }
    let has_printed = !recording.output.trim().is_empty();
    if !has_printed && is_in_place_and_cut(index) {
        return Found::unknown(msg!("meant.cut-answer"));
    }
    let is_printed = |value: ValueId| {
        has_printed
            && (is_expected(&recording.output)
                || recording.result != Some(value)
                || recording.values[value].is_nothing()
                || expected.trim().contains('\n'))
    };
    match given(index).or(recording.result) {
        Some(value) if !is_printed(value) => result(index, value, expected),
        _ => printed(index, expected),
    }
}

pub fn with_run(index: &Index, right: &Index) -> Found {
    let (recording, expected) = (index.recording, &right.recording.output);
    let has_printed = !expected.trim().is_empty();
    if recording.call.is_some() && !recording.is_finished() {
        return Found::unknown(Message::default());
    }
    if !has_printed && (is_in_place_and_cut(index) || is_in_place_and_cut(right)) {
        return Found::unknown(msg!("meant.cut-answer"));
    }
    let returned = right.recording.result.filter(|_| !is_void(right));
    let is_lost = |run: &Index| run.recording.output_before_gap().is_some();
    if returned.is_none() && (is_lost(right) || is_lost(index) && recording.call.is_some()) {
        return Found::unknown(msg!("meant.lost-output"));
    }
    let Some(meant) = returned.or(given(right).filter(|_| !has_printed)) else {
        return match has_printed || !recording.output.trim().is_empty() {
            true => printed(index, expected),
            false => Found::unknown(msg!("meant.no-answer")),
        };
    };
    // A function that should have changed its argument may have left it as it was.
    let unchanged = || {
        let (own, theirs) = (&index.calls[entry(index)?], &right.calls[entry(right)?]);
        let changed = theirs.changes.first().filter(|_| returned.is_none())?;
        let at = (theirs.arguments.iter()).position(|it| it.0 == changed.variable)?;
        Some(own.arguments.get(at)?.1)
    };
    let expected = &spellings(right, meant)[0];
    let Some(value) = given(index).or_else(unchanged).or(recording.result) else {
        return printed(index, expected);
    };
    let is_same = Values::new(recording, right.recording).same(value, meant);
    match is_whole(recording, value) && is_whole(right.recording, meant) {
        true if is_same => Found::right(msg!("meant.right")),
        false if is_same => Found::unknown(msg!("meant.too-large")),
        _ => result(index, value, expected),
    }
}

/// Whether two programs print the same numbers, whatever words each puts round them.
pub fn has_same_numbers(index: &Index, right: &Index) -> bool {
    let (got, expected) = (&index.recording.output, &right.recording.output);
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    index.recording.call.is_none()
        && index.recording.is_finished()
        && (has_words(got) || has_words(expected))
        && !text::numbers(got).is_empty()
        && text::numbers(got) == text::numbers(expected)
}

/// The call that was run in place of `main`. Others may have built its arguments.
fn entry(index: &Index) -> Option<CallId> {
    index.recording.call.as_ref()?;
    (0..index.calls.len()).rfind(|&it| index.calls[it].parent.is_none() && !index.is_top_level(it))
}

/// Whether that function never gives a value.
fn is_void(index: &Index) -> bool {
    let is_value = |it: ValueId| !index.recording.values[it].is_nothing();
    let function = entry(index).map(|it| index.calls[it].function);
    let calls = index
        .calls
        .iter()
        .filter(|it| Some(it.function) == function);
    !index.recording.result.is_some_and(is_value) && calls.filter_map(|it| it.result).count() == 0
}

/// What the call returned, or else the argument that it changed.
fn given(index: &Index) -> Option<ValueId> {
    if !is_void(index) {
        return index.recording.result;
    }
    let call = &index.calls[entry(index)?];
    let is_argument = |variable| call.arguments.iter().any(|it| it.0 == variable);
    let changed = call.changes.iter().find(|it| is_argument(it.variable));
    changed.map(|it| it.after)
}

/// The lists and trees that the call was given, as it left them, if it returns nothing.
fn left_in_arguments(index: &Index) -> Vec<ValueId> {
    let call = entry(index).filter(|_| is_void(index) && !index.recording.is_cut);
    let Some(call) = call.map(|it| &index.calls[it]) else {
        return Vec::new();
    };
    let left = call.arguments.iter().map(|&(variable, before)| {
        let changed = call.changes.iter().find(|it| it.variable == variable);
        changed.map_or(before, |it| it.after)
    });
    left.filter(|&it| !index.recording.values[it].parts().is_empty())
        .collect()
}

/// Whether the answer may be in an argument, whose last value is not among the steps that are kept.
fn is_in_place_and_cut(index: &Index) -> bool {
    index.recording.is_cut && index.recording.call.is_some() && is_void(index)
}

/// The ways in which a reader may write it, the usual one first.
fn spellings(index: &Index, value: ValueId) -> [String; 3] {
    let recording = index.recording;
    let answer = recording
        .answer()
        .filter(|_| recording.result == Some(value));
    let shown = recording.show(value);
    [
        answer.unwrap_or_else(|| shown.clone()),
        shown,
        recording.notation(value),
    ]
}

fn result(index: &Index, value: ValueId, expected: &str) -> Found {
    let (recording, spellings) = (index.recording, spellings(index, value));
    let differences = spellings
        .iter()
        .map(|got| Some((got, text::difference(got, expected)?)));
    let Some(differences) = differences.collect::<Option<Vec<_>>>() else {
        return Found::right(msg!("meant.right"));
    };
    if differences
        .iter()
        .any(|(got, at)| at.got.is_some_and(|at| got[at..].starts_with('…')))
        && !is_whole(recording, value)
    {
        return Found::unknown(msg!("meant.too-large"));
    }
    // The spelling that the reader used is the one that agrees for longest.
    let furthest = differences
        .into_iter()
        .rev()
        .max_by_key(|it| it.1.expected.unwrap_or(usize::MAX));
    let (got, at) = furthest.expect("a value has spellings");
    let call = entry(index).filter(|_| !recording.is_cut);
    if let Some(fault) = call.and_then(|it| ending::lost_result(index, it, None)) {
        return Found::wrong(fault);
    }
    let shown = |text: &str, at: Option<usize>| match at.filter(|_| !text.trim().contains('\n')) {
        Some(at) => text::excerpt(text, at).0,
        None => shortened(&Vec::from_iter(text.split_whitespace()).join(" ")),
    };
    let what = msg!(
        "meant.result",
        call = shortened(recording.call.as_deref().unwrap_or_default()),
        got = shown(got, at.got),
        expected = shown(expected, at.expected)
    );
    let place = call.map_or(Place::end(index), |it| Place::leaving(index, it));
    wrong_output(index, place, what, text::nearness(got, expected))
}

fn printed(index: &Index, expected: &str) -> Found {
    let recording = index.recording;
    let Some(before) = recording.output_before_gap() else {
        return compared(index, &recording.output, recording.is_finished(), expected);
    };
    let found = compared(index, before, false, expected);
    match found.fault {
        Some(_) => found,
        None => Found::unknown(msg!("meant.lost-output")),
    }
}

/// Unless it `is_finished`, what it `got` is only the start of its output.
fn compared(index: &Index, got: &str, is_finished: bool, expected: &str) -> Found {
    let recording = index.recording;
    let Some(mut difference) = text::difference(got, expected) else {
        return match is_finished {
            true => Found::right(msg!("meant.right")),
            false => Found::unknown(Message::default()),
        };
    };
    let first_line = got.trim_start().lines().next().unwrap_or_default();
    let start = got.len() - got.trim_start().len();
    let is_in_first = difference
        .got
        .is_some_and(|at| at < start + first_line.len());
    let prompts = first_line.match_indices(PROMPTS).filter(|_| is_in_first);
    for end in prompts.take(8).map(|(at, mark)| start + at + mark.len()) {
        if text::difference(got[end..].trim_start_matches(' '), expected).is_none() || !is_finished
        {
            return Found::unknown(match is_finished {
                true => msg!("meant.prompt", prompt = shortened(got[..end].trim())),
                false => Message::default(),
            });
        }
    }
    // A run that was stopped may have been stopped in the middle of a word.
    let is_last = |at: usize| at + text::unit_at(got, at).len() >= got.trim_end().len();
    if !is_finished && difference.got.is_none_or(is_last) {
        return Found::unknown(Message::default());
    }
    // A last line that stops short is best shown beside the whole one.
    let is_in_a_line = |at: usize| {
        !expected[..at]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim()
            .is_empty()
    };
    if difference.got.is_none() && difference.expected.is_some_and(is_in_a_line) {
        difference.got = got.trim_end().char_indices().next_back().map(|it| it.0);
    }
    let place = (difference.got).map_or(Place::end(index), |at| printing(index, at));
    if difference
        .got
        .is_some_and(|at| text::unit_at(got, at) == "null")
        && let Some(fault) = ending::lost_result_used(index, place)
    {
        return Found::wrong(fault);
    }
    let what = told(got, expected, difference);
    let late = (difference.got.is_some() && place.line.is_none() && recording.is_cut)
        .then(|| msg!("meant.printed-late"));
    let what = sentences([what, late.unwrap_or_default()]);
    let near = is_finished.then(|| text::nearness(got, expected));
    wrong_output(index, place, what, near.flatten())
}

/// Where this byte of the output was printed.
fn printing(index: &Index, at: usize) -> Place {
    let piece = index.pieces.partition_point(|it| it.text.end <= at);
    index
        .pieces
        .get(piece)
        .map_or(Place::end(index), |it| Place {
            step: it.step,
            line: it.line,
            call: it.call,
        })
}

fn told(got: &str, expected: &str, difference: Difference) -> Message {
    let is_one_line = !got.trim().contains('\n');
    let got = difference.got.map(|at| text::excerpt(got, at));
    let expected = difference.expected.map(|at| text::excerpt(expected, at).0);
    let shown = |text: String| match text.is_empty() {
        true => msg!("meant.blank"),
        false => msg!("meant.text", text = text),
    };
    match (got, expected.map(shown)) {
        (Some((got, _)), Some(expected)) if is_one_line => {
            msg!("meant.printed-once", got = shown(got), expected = expected)
        }
        (Some((got, number)), Some(expected)) => {
            msg!(
                "meant.printed",
                number = number,
                got = shown(got),
                expected = expected
            )
        }
        (Some((got, number)), None) => msg!("meant.too-much", number = number, got = shown(got)),
        (None, expected) => msg!("meant.too-little", expected = expected.unwrap_or_default()),
    }
}

fn wrong_output(index: &Index, place: Place, what: Message, near: Option<Near>) -> Found {
    let note = match near {
        Some(Near::Collection) => {
            return Found::unknown(msg!("meant.any-order", difference = what));
        }
        Some(Near::Order) => msg!("meant.order"),
        Some(Near::Spacing) => msg!("meant.spacing"),
        None => Message::default(),
    };
    Found::wrong(place.fault(index, Kind::WrongOutput, sentences([what, note])))
}
