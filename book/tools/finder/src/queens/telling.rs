//! Finds the step and the line to point at, and the words for a square and a test.

use super::calls::{Call, Slot, Test};
use super::search::{Node, Search};
use super::source::integer;
use queens_code::source::words;
use queens_recorder::{Event, Recording, Replay, Value, ValueId};
use queens_solvers::board::Square;
use queens_words::{Message, msg};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::ops::Range;

/// When a call last came to this line before a step.
pub fn came_to(call: &Call, line: u32, before: usize) -> Option<usize> {
    let mut lines = call.lines.iter();
    lines
        .rfind(|it| it.0 < before && it.1 == line)
        .map(|it| it.0)
}

/// The line at which a call decided, in these steps, and when it came to that: its last test that
/// asked a helper, or else its last `if`, or else its last line.
pub fn deciding_line(
    recording: &Recording,
    call: &Call,
    steps: Range<usize>,
) -> Option<(usize, u32)> {
    let tests = call.tests_in(steps.clone());
    let head = |test: &Test| {
        let line = recording.conditions[test.condition].line;
        Some((came_to(call, line, test.step)?, line))
    };
    let asking = tests
        .windows(2)
        .rev()
        .filter(|two| !two[0].is_own && two[1].is_own);
    let mut asking = asking.filter_map(|two| head(&two[1]).filter(|it| it.0 < two[0].step));
    let last_if = || {
        tests
            .iter()
            .rfind(|it| it.is_own && !it.is_loop)
            .and_then(head)
    };
    let last_line = || call.lines.iter().copied().rfind(|it| steps.contains(&it.0));
    asking.next().or_else(last_if).or_else(last_line)
}

pub fn place(line: Option<u32>, call: usize) -> Message {
    match line {
        Some(line) => msg!("review.place.line", line = line),
        None => msg!("review.place.call", call = call),
    }
}

/// In the program's own numbers.
pub fn named(search: &Search, (row, col): Square) -> String {
    format!("({}, {})", row + search.origin, col + search.origin)
}

/// What the last `if` of the check in these steps looked at. A helper's says more than the one that called it.
pub fn last_test(search: &Search, node: &Node, steps: Range<usize>) -> Option<Message> {
    let recording = search.calls.recording;
    let tests = search
        .call(node)
        .tests_in(steps)
        .iter()
        .filter(|test| !test.is_loop);
    let test = tests.max_by_key(|test| (!test.is_own, test.step))?;
    let condition = &recording.conditions[test.condition];
    // A loop inside the test has variables of its own, which move as it runs.
    if words(&condition.text).any(|word| word == "for") {
        return None;
    }
    let seen = Seen::at(recording, test)?;
    let (mut values, rest) = seen.entries(&condition.text);
    if test.is_own {
        return (!values.is_empty()).then(|| msg!("review.why.there", values = listed(values)));
    }
    let numbers =
        words(&rest).filter_map(|name| Some((name.to_owned(), seen.number(name)?.to_string())));
    values.splice(..0, numbers);
    let (line, text) = (condition.line, &condition.text);
    (!values.is_empty()).then(|| match test.held {
        true => msg!(
            "review.why.held",
            line = line,
            test = text,
            values = listed(values)
        ),
        false => msg!(
            "review.why.failed",
            line = line,
            test = text,
            values = listed(values)
        ),
    })
}

/// Each name once, with its value.
fn listed(values: Vec<(String, String)>) -> Message {
    let mut names = BTreeSet::new();
    let values = values
        .into_iter()
        .filter(|(name, _)| names.insert(name.clone()));
    let values = values.map(|(name, value)| msg!("review.why.value", name = name, value = value));
    Message::joined(msg!("review.why.comma"), values)
}

/// The variables that a test could see, by name. The nearest comes first.
struct Seen<'a> {
    recording: &'a Recording,
    variables: Vec<(&'a str, ValueId)>,
}

impl<'a> Seen<'a> {
    fn at(recording: &'a Recording, test: &Test) -> Option<Seen<'a>> {
        let at_line = Event::Line(recording.conditions[test.condition].line);
        let step = recording
            .run()
            .take(test.step)
            .rposition(|it| it.event == at_line)?;
        let mut replay = Replay::new(recording);
        while replay.taken <= step {
            replay.advance()?;
        }
        let held = replay.frames.last()?.variables.iter().chain(&replay.shared);
        let variables = held.flat_map(|&(variable, held)| {
            let value = replay.value(held);
            let slots = Slot::all(recording, variable, value).into_iter();
            slots.filter_map(move |(slot, _)| slot.within(recording, value))
        });
        Some(Seen {
            recording,
            variables: variables.collect(),
        })
    }

    fn value(&self, name: &str) -> Option<ValueId> {
        self.variables.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    fn number(&self, name: &str) -> Option<i64> {
        integer(&self.recording.values[self.value(name)?])
    }

    /// Of an index that only adds and subtracts names and numbers.
    fn index(&self, text: &str) -> Option<usize> {
        let term = |term: &str| {
            let (sign, name) = term
                .trim()
                .strip_prefix('-')
                .map_or((1, term), |it| (-1, it));
            let name = name.trim();
            let field = name.strip_prefix("self.").unwrap_or(name);
            name.parse().ok().or(self.number(field))?.checked_mul(sign)
        };
        let terms = text.replace('-', "+-");
        let sum = terms
            .split('+')
            .try_fold(0_i64, |sum, it| sum.checked_add(term(it)?));
        sum?.try_into().ok()
    }

    /// Each item of a list or a grid that the text names, with its indexes worked out, and its value.
    /// Then the rest of the text.
    fn entries(&self, text: &str) -> (Vec<(String, String)>, String) {
        let entry = |found: &regex_lite::Captures| {
            let (mut name, mut value) = (found[1].to_owned(), self.value(&found[1])?);
            let mut letter = None;
            for index in found[2].split("][") {
                let at = self.index(index)?;
                name += &format!("[{at}]");
                match &self.recording.values[value] {
                    Value::List(items) | Value::Tuple(items) => value = *items.get(at)?,
                    Value::Text(row) => letter = Some(row.chars().nth(at)?),
                    _ => return None,
                }
            }
            let is_whole = self.recording.values[value].parts().is_empty();
            let shown = letter.map_or_else(|| self.recording.show(value), |it| format!("{it:?}"));
            is_whole.then_some((name, shown))
        };
        let pattern = Regex::new(r"(\w+)\[([^\[\]]+(?:\]\[[^\[\]]+)*)\]").expect("it is tested");
        let (mut entries, mut rest) = (Vec::new(), text.to_owned());
        for found in pattern.captures_iter(text) {
            if let Some(entry) = entry(&found) {
                entries.push(entry);
                rest = rest.replace(&found[0], " ");
            }
        }
        (entries, rest)
    }
}
