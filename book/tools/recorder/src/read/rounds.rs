//! A run that was stopped while it went round a loop.
//!
//! Most such loops would end, given time. One is called endless only if a round leaves every
//! variable as it found it, and there is nothing in the round but those variables.

use crate::{Event, Recording, Replay, Value, ValueId};
use queens_code::source::{Part, Role};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A round must have been seen this often, in the second half of the run.
const REPEATS: usize = 16;

/// Names that read nothing but their arguments, and keep nothing.
const PURE: &str = "self this abs len max min range str print println printf puts putchar size length \
    empty isEmpty is_empty charAt equals Math System out std cout endl NULL Some None";

pub struct Rounds {
    /// The steps of the first.
    pub first: Range<usize>,
    pub line: u32,
    pub is_endless: bool,
}

/// If the run ends in rounds of the same lines.
pub fn of(recording: &Recording) -> Option<Rounds> {
    let events: Vec<Event> = (recording.run())
        .map(|step| match step.event {
            Event::Return(_) | Event::Yield(_) => Event::Throw,
            event => event,
        })
        .collect();
    let period = period(&events).filter(|_| recording.is_cut)?;
    let differs = (period..events.len()).rfind(|&at| events[at] != events[at - period]);
    let start = differs.map_or(0, |at| at + 1 - period);
    let round = &events[start..start + period];
    // A call that is not in the round shows that the program got out of it after all.
    let mut calls = vec![0; recording.functions.len()];
    for event in &events {
        if let Event::Call(function) = event {
            calls[*function] += 1;
        }
    }
    let mut functions = recording.functions.iter().enumerate();
    if functions.any(|(id, it)| it.calls > calls[id] && !round.contains(&Event::Call(id))) {
        return None;
    }
    let (mut depth, mut lines) = (0, Vec::new());
    for event in round {
        match event {
            Event::Line(line) => lines.push((depth, *line)),
            Event::Call(_) | Event::Resume(_) => depth += 1,
            _ => depth -= 1,
        }
    }
    let &(_, line) = lines.iter().min().filter(|_| depth == 0)?;
    let lines = lines.iter().map(|it| it.1 as usize).collect();
    Some(Rounds {
        first: start..start + period,
        line,
        is_endless: is_endless(recording, line as usize, &lines),
    })
}

fn is_endless(recording: &Recording, line: usize, lines: &BTreeSet<usize>) -> bool {
    // A step holds its changes, so steps that repeat are states that repeat.
    let Some(period) = period(&recording.order) else {
        return false;
    };
    let source = recording.language.syntax.read(&recording.source);
    let root = source.root();
    // A loop over items has a place among them, which is in no variable.
    let loops: Vec<_> = root
        .all(Role::Loop)
        .filter(|it| it.line() == line)
        .collect();
    let is_over_items = |it: &Part| it.field("value").or(it.field("right")).is_some();
    if loops.is_empty()
        || loops.iter().any(is_over_items)
        || source.has("(?i)thread|signal|volatile")
    {
        return false;
    }
    let known = names(recording, period);
    let has_run = |name: &Part| {
        let mut statement = name.around().take_while(|it| it.role() != Role::Block);
        statement.any(|it| it.parent().is_some() && lines.contains(&it.line()))
    };
    let is_name = |it: &Part| it.kind().ends_with("identifier") && it.children().is_empty();
    let mut used = root.all(Role::Other).filter(is_name).filter(has_run);
    used.all(|name| {
        let name = name.text();
        let is_own = recording.functions.iter().any(|it| it.name == name);
        let is_harmless = is_own || PURE.split_whitespace().any(|it| it == name);
        known.get(&name[..]).copied().unwrap_or(is_harmless)
    })
}

/// The variables and fields of the last steps, and whether all of each is recorded.
fn names(recording: &Recording, steps: usize) -> BTreeMap<&str, bool> {
    let (mut replay, mut names) = (Replay::new(recording), BTreeMap::new());
    let mut seen = BTreeSet::new();
    while replay.advance().is_some() {
        if replay.taken + steps > recording.order.len() {
            let own = replay
                .frames
                .last()
                .into_iter()
                .flat_map(|it| &it.variables);
            seen.extend(
                (own.chain(&replay.shared)).map(|&(variable, held)| (variable, replay.value(held))),
            );
        }
    }
    for (variable, value) in seen {
        let is_whole = is_whole(recording, value, &mut names);
        let name = recording.variables[variable]
            .name
            .trim_start_matches("self.");
        *names.entry(name).or_insert(true) &= is_whole;
    }
    names
}

/// Also notes the names of its fields.
fn is_whole<'a>(
    recording: &'a Recording,
    value: ValueId,
    names: &mut BTreeMap<&'a str, bool>,
) -> bool {
    let value = &recording.values[value];
    match value {
        Value::More => return false,
        // A fraction may be rounded.
        Value::Word(_) => return value.is_nothing(),
        Value::Text(text) => return !text.ends_with('…'),
        Value::Record(_, fields, _) => fields
            .iter()
            .for_each(|it| _ = names.entry(&it.0).or_insert(true)),
        _ => {}
    }
    value
        .parts()
        .into_iter()
        .all(|part| is_whole(recording, part, names))
}

/// The least distance at which the second half repeats, by Knuth, Morris and Pratt's table.
fn period<T: PartialEq>(all: &[T]) -> Option<usize> {
    let half = &all[all.len() / 2..];
    let mut border = vec![0; half.len()];
    for at in 1..half.len() {
        let mut length = border[at - 1];
        while length > 0 && half[at] != half[length] {
            length = border[length - 1];
        }
        border[at] = length + usize::from(half[at] == half[length]);
    }
    Some(half.len() - border.last()?).filter(|period| period * REPEATS <= half.len())
}
