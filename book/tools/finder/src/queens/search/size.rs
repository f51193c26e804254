//! How large the board is, and whether it counts from 0 or from 1.
//!
//! In a wrong program any one sign may mislead: it may never fill the board, or
//! try a column too many. So the signs vote.

use super::Search;
use crate::queens::calls::Calls;
use crate::queens::source::{LARGEST, integer};
use queens_recorder::{Recording, Value};

/// The argument that goes up or down by one at each call.
pub struct Counter {
    /// Its value for the empty board.
    first: i64,
    pub is_falling: bool,
    /// Whether its name says that it counts columns. Behaviour cannot tell.
    pub is_column: bool,
}

impl Counter {
    pub fn of(calls: &Calls, top: usize) -> Option<Counter> {
        let is_host = calls.all[top].number == 0;
        let root = if is_host {
            *calls.all[top].children.first()?
        } else {
            top
        };
        let (root, child) = (
            &calls.all[root],
            &calls.all[*calls.all[root].children.first()?],
        );
        let steps = calls
            .slots(&root.given)
            .into_iter()
            .filter_map(|(slot, value)| {
                let first = integer(value)?;
                let step = integer(calls.value(&child.given, slot)?)?.checked_sub(first)?;
                let name = calls.recording.variables[slot.variable].name.to_lowercase();
                (step.abs() == 1).then(|| Counter {
                    first: first.saturating_sub(if is_host { step } else { 0 }),
                    is_falling: step < 0,
                    is_column: ["c", "col", "column", "lie"]
                        .contains(&name.rsplit('_').next().unwrap_or_default()),
                })
            });
        steps.min_by_key(|counter| counter.is_falling)
    }
}

/// The size and the first column's number, for a search in the program's own numbers.
pub fn of(search: &Search, counter: Option<&Counter>) -> Option<(usize, usize)> {
    let chosen = || {
        search
            .nodes
            .iter()
            .filter_map(|node| Some(node.queens.last()?.1))
    };
    let tried = || {
        search
            .nodes
            .iter()
            .flat_map(|node| &node.tries)
            .map(|&(_, choice)| choice)
    };
    let (lowest, highest) = (chosen().min()?, chosen().max()?);
    let (first_tried, last_tried) = (
        tried().min().unwrap_or(lowest),
        tried().max().unwrap_or(highest),
    );
    let (depth, asked) = (search.depth(), asked_for(search.calls.recording));
    let goes_deeper = search
        .nodes
        .iter()
        .any(|node| node.queens.len() == depth && !node.tries.is_empty());
    let words = search
        .calls
        .recording
        .source
        .split(|c: char| !c.is_alphanumeric());
    let literals: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();

    let top = search.call(&search.nodes[0]);
    let root = search
        .nodes
        .get(1)
        .filter(|_| top.number == 0)
        .map_or(top, |node| search.call(node));
    let slots = [
        search.calls.slots(&root.given),
        search.calls.slots(&root.waiting),
    ]
    .concat();
    let is_stated = |n: usize| {
        let mut numbers = slots.iter().filter_map(|(_, value)| integer(value));
        numbers.any(|number| number == n as i64 || (n > 1 && number == (1 << n) - 1))
    };
    let is_length = |n| {
        slots
            .iter()
            .any(|(_, value)| matches!(value, Value::List(items) if items.len() == n))
    };

    let votes = |&(n, origin): &(usize, usize)| {
        let last = n - 1 + origin;
        let signs = [
            (6, asked == Some(n)),
            (4, is_stated(n)),
            (1, literals.contains(&n)),
            (1, is_length(n + origin)),
            (2, depth == n && !goes_deeper),
            (2, highest == last),
            (3, last_tried == last),
            // A loop of C's kind goes one further before it stops.
            (1, last_tried == last + 1),
            (2, first_tried.min(lowest) == origin),
            (
                2,
                counter.is_some_and(|counter| counter.first == origin as i64),
            ),
        ];
        signs
            .iter()
            .filter(|(_, holds)| *holds)
            .map(|(votes, _)| votes)
            .sum::<u32>()
    };
    let fits = |&(n, origin): &(usize, usize)| {
        origin <= lowest && highest <= n + origin && last_tried <= n + origin + 1
    };
    let candidates = (1..=LARGEST).rev().flat_map(|n| [(n, 1), (n, 0)]);
    candidates
        .filter(fits)
        .max_by_key(|size| (votes(size), highest < size.0 + size.1))
}

/// The argument of `--call`, if that is a number alone.
pub fn asked_for(recording: &Recording) -> Option<usize> {
    let (_, argument) = recording
        .call
        .as_deref()?
        .trim()
        .strip_suffix(')')?
        .rsplit_once('(')?;
    argument.trim().parse().ok()
}
