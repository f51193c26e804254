//! An attacked square that the search went on from.

use super::find::prunes_diagonals;
use super::search::{Node, Search, attacker};
use super::telling::{deciding_line, named, place, tried_at};
use crate::model::{Fault, Kind};
use queens_recorder::Value;
use queens_words::msg;
use std::collections::BTreeSet;

/// The first attacked queen from which it searched on, or which it took for a solution.
pub fn first(search: &Search) -> Option<Fault> {
    let manner = |node: &Node| {
        let call = search.call(node);
        let lines: BTreeSet<u32> = call.lines.iter().map(|&(_, line)| line).collect();
        let shared = call.given.iter().map(|&(id, _)| id);
        let changed: BTreeSet<_> = shared
            .filter(|&id| call.sets.iter().any(|set| set.1 == id))
            .collect();
        let returned = call
            .returned
            .map(|value| match &search.calls.recording.values[value] {
                Value::List(items) => items.len().min(1),
                _ => value + 2,
            });
        (lines, changed, call.printed, returned)
    };
    let full = || {
        search
            .nodes
            .iter()
            .filter(|node| node.queens.len() == search.n)
    };
    let is_on_board = |node: &Node| node.queens.iter().all(|queen| queen.1 < search.n);
    let of_solutions: BTreeSet<_> = full()
        .filter(|node| node.is_safe && is_on_board(node))
        .map(manner)
        .collect();
    let is_taken = |node: &Node| {
        node.queens.len() == search.n
            && (of_solutions.is_empty() || of_solutions.contains(&manner(node)))
    };
    let checks_at_the_end = !prunes_diagonals(search) && !full().all(is_taken);
    let goes_on = |node: &Node| !node.children.is_empty() && !checks_at_the_end;
    let is_wrong = |node: &&Node| !(node.is_safe && is_on_board(node));
    // A queen that is checked as the next call begins is accepted only if that call goes on.
    let checks_first = search.nodes[0]
        .children
        .first()
        .is_some_and(|&child| search.nodes[child].children.len() < search.n);
    let node = search.nodes.iter().filter(is_wrong).find(|node| {
        goes_on(node)
            || is_taken(node)
            || (checks_first && !node.tries.is_empty() && !checks_at_the_end)
    })?;

    let (parent, call) = (&search.nodes[node.parent?], search.call(node));
    let clash = (1..node.queens.len()).find_map(|at| {
        Some((
            node.queens[at],
            attacker(&node.queens[..at], node.queens[at])?.0,
        ))
    });
    let (queen, by) = clash.map_or((*node.queens.last()?, None), |(queen, by)| {
        (queen, Some(by))
    });
    let checked_in_call = checks_at_the_end
        || parent.children.len() >= search.n && parent.parent.is_some() && prunes_diagonals(search);
    let (event, line) = match checked_in_call {
        true => deciding_line(
            search,
            node,
            0,
            node.children
                .first()
                .map_or(usize::MAX, |&child| search.call(&search.nodes[child]).start),
        ),
        false => deciding_line(
            search,
            parent,
            tried_at(parent, node.queens.last()?.1).unwrap_or(0),
            call.start,
        ),
    }
    .map_or((call.start, None), |(event, line)| (event, Some(line)));
    let (square, by) = (search.square(queen), by.map(|by| search.square(by)));
    let (name, place) = (named(search, square), place(line, call.number));
    Some(Fault {
        kind: if by.is_some() {
            Kind::AttackAccepted
        } else {
            Kind::WrongResult
        },
        event: event.max(call.start - 1),
        line,
        square: Some(square),
        attacker: by,
        call: None,
        message: match by {
            Some(by) => msg!(
                "review.accepted",
                place = place,
                square = name,
                attacker = named(search, by)
            ),
            None => msg!("review.off-board", place = place, square = name),
        },
    })
}
