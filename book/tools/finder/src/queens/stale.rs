//! Looks for a mark that keeps a safe square out, though its queen has left the board.

use super::calls::Slot;
use super::search::Search;
use super::source::{self, Cell, integer};
use super::telling::named;
use queens_recorder::{Held, Recording, Replay, Value, ValueId};
use queens_solvers::board::{Line, Square, attack};
use queens_words::{Message, msg};
use std::collections::BTreeMap;

/// The entries of a container: those of a list by index, those of a grid by two,
/// and a set's members.
type Entries = BTreeMap<(i64, Option<usize>), Option<Cell>>;

/// One entry being changed, for the queen on `queen`.
struct Write {
    entry: (i64, Option<usize>),
    node: usize,
    queen: Square,
}

/// Says which entry is still set when the board `node` passes over `square`, at step `event`.
pub fn mark(search: &Search, node: usize, square: Square, event: usize) -> Option<Message> {
    let recording = search.calls.recording;
    let mut replay = Replay::new(recording);
    while replay.taken <= search.start() {
        replay.advance()?;
    }
    // What the first call was given lasts through the search.
    let given = replay.frames.last()?.variables.iter().chain(&replay.shared);
    let given: Vec<_> = given
        .map(|&(variable, held)| (variable, held, replay.value(held)))
        .collect();
    let slots = given.iter().flat_map(|&(variable, held, value)| {
        Slot::all(recording, variable, value)
            .into_iter()
            .map(move |(slot, _)| (slot, held, value))
    });
    slots.into_iter().find_map(|(slot, held, value)| {
        let (name, first) = slot.within(recording, value)?;
        let (writes, now) = follow(search, replay.clone(), slot, held, event)?;
        let at_first = entries(recording, first)?;
        let is_last = |at: usize| {
            writes[at + 1..]
                .iter()
                .all(|later| later.entry != writes[at].entry)
        };
        let is_set = |write: &Write| {
            now.contains_key(&write.entry) && now.get(&write.entry) != at_first.get(&write.entry)
        };
        let has_left = |write: &Write| !search.nodes[node].queens.contains(&write.queen);
        let left = (0..writes.len())
            .rev()
            .filter(|&at| is_last(at))
            .map(|at| &writes[at]);
        let write = left
            .filter(|write| is_set(write) && has_left(write))
            .find(|write| bars(search, &writes, write, square))?;
        let call = search.call(&search.nodes[write.node]);
        let entry = match (write.entry, &recording.values[first]) {
            ((member, _), Value::Set(_)) => msg!("review.why.member", member = member, set = name),
            ((row, Some(col)), _) => {
                msg!("review.why.entry", entry = format!("{name}[{row}][{col}]"))
            }
            ((index, None), _) => msg!("review.why.entry", entry = format!("{name}[{index}]")),
        };
        Some(match call.end.is_some_and(|end| end < event) {
            true => msg!("review.why.returned", entry = entry, call = call.number),
            false => msg!(
                "review.why.moved",
                entry = entry,
                square = named(search, search.square(write.queen))
            ),
        })
    })
}

/// Every change to a container up to step `event`, and its entries then.
fn follow(
    search: &Search,
    mut replay: Replay,
    slot: Slot,
    held: Held,
    event: usize,
) -> Option<(Vec<Write>, Entries)> {
    let recording = search.calls.recording;
    let value = |replay: &Replay| {
        let shared = replay
            .shared
            .iter()
            .find(|(variable, _)| *variable == slot.variable);
        Some(
            slot.within(
                recording,
                replay.value(shared.map_or(held, |&(_, held)| held)),
            )?
            .1,
        )
    };
    let mut before = value(&replay)?;
    let (mut now, mut writes) = (entries(recording, before)?, Vec::new());
    while replay.taken <= event && replay.advance().is_some() {
        let after = value(&replay)?;
        if std::mem::replace(&mut before, after) == after {
            continue;
        }
        let (next, step) = (entries(recording, after)?, replay.taken - 1);
        // A change that comes with a call was made just before it.
        let is_running = |node: &super::search::Node| {
            let call = search.call(node);
            call.start < step && call.end.is_none_or(|end| end >= step)
        };
        let node = search.nodes.iter().rposition(is_running)?;
        let board = &search.nodes[node];
        let tried = board.tries.iter().rfind(|(when, _)| *when <= step);
        let queen = tried
            .map(|&(_, choice)| (board.queens.len(), choice))
            .or(board.queens.last().copied());
        let changed = next
            .keys()
            .filter(|entry| next.get(entry) != now.get(entry));
        writes.extend(changed.filter_map(|&entry| {
            Some(Write {
                entry,
                node,
                queen: queen?,
            })
        }));
        now = next;
    }
    Some((writes, now))
}

fn entries(recording: &Recording, value: ValueId) -> Option<Entries> {
    let value = &recording.values[value];
    let mut entries = Entries::new();
    match value {
        Value::Set(members) => {
            let members = members
                .iter()
                .filter_map(|&member| integer(&recording.values[member]));
            entries.extend(members.map(|member| ((member, None), None)));
        }
        Value::List(items) => {
            for (index, &item) in (0..).zip(items) {
                match source::cells(&recording.values[item]) {
                    Some(row) => entries.extend(
                        row.into_iter()
                            .enumerate()
                            .map(|(col, cell)| ((index, Some(col)), Some(cell))),
                    ),
                    None => drop(entries.insert((index, None), Some(Cell::Value(item)))),
                }
            }
        }
        _ => return None,
    }
    Some(entries)
}

/// Whether this entry stands for the square, for a queen who attacks it, or for a line through it.
fn bars(search: &Search, writes: &[Write], write: &Write, square: Square) -> bool {
    let line = attack(write.queen, square);
    if let (row, Some(col)) = write.entry {
        let is_at = |square| {
            let (its_row, its_col) = search.square(square);
            (row as usize, col) == (its_row + search.origin, its_col + search.origin)
        };
        return is_at(square) || (is_at(write.queen) && line.is_some());
    }
    let lines = [Line::Column, Line::Falling, Line::Rising].into_iter();
    let mut shared = lines.filter(|&its| line == Some(its) || write.queen == square);
    shared.any(|line| is_indexed_by(line, writes, search.n))
}

/// Whether every index goes with this line's number, up or down. Python's may wrap round.
fn is_indexed_by(line: Line, writes: &[Write], n: usize) -> bool {
    let number = |(level, choice): Square| match line {
        Line::Row => level as i64,
        Line::Column => choice as i64,
        Line::Falling => level as i64 - choice as i64,
        Line::Rising => (level + choice) as i64,
    };
    let length = 2 * n as i64 - 1;
    [1, -1].into_iter().any(|sign| {
        let offset = |write: &Write| write.entry.0 + sign * number(write.queen);
        let drift = |write| (offset(write) - offset(&writes[0])).abs();
        writes
            .iter()
            .all(|write| [0, length, length + 1].contains(&drift(write)))
    })
}
