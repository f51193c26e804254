//! An attacked square that the search went on from.

use super::search::{Node, Search, attacker};
use super::telling::{deciding_line, named, place};
use crate::index::{End, Index};
use crate::model::{Fault, Kind};
use queens_recorder::Value;
use queens_solvers::board::{Line, Square, attack};
use queens_words::msg;
use std::collections::BTreeSet;

/// Whether a call was made for a queen only to send her back at once.
fn is_sent_back(search: &Search, node: &Node) -> bool {
    let is_over = search.call(node).end.is_some() && !node.is_partial;
    let does_nothing = node.children.is_empty() && node.tries.is_empty();
    // Where tries are not seen, a dead end looks the same, but two queens make none.
    let is_plain = search.shows_tries() || node.queens.len() == 2;
    is_over && does_nothing && is_plain && !node.is_safe && node.queens.len() < search.n
}

/// Each attacked square that the search did not go on from, with the queens that stood then.
pub fn refusals<'s>(search: &'s Search) -> impl Iterator<Item = (&'s [Square], Square)> {
    search.nodes.iter().flat_map(move |node| {
        let is_tried = move |&square: &Square| match search.shows_tries() {
            true => search.trying(node, square).is_some(),
            false => !node.children.is_empty(),
        };
        let sent_back = node
            .children
            .iter()
            .filter(|&&it| is_sent_back(search, &search.nodes[it]));
        let squares = search
            .passed_over(node)
            .filter(is_tried)
            .chain(sent_back.map(|&it| search.queen(it)));
        let attacked = squares.filter(|&square| attacker(&node.queens, square).is_some());
        attacked.map(|square| (&node.queens[..], square))
    })
}

/// Along what a square is attacked, and from how many rows away, if only one queen does so.
pub fn only_attack(queens: &[Square], square: Square) -> Option<(Line, usize)> {
    let mut attacks =
        (queens.iter()).filter_map(|&it| Some((attack(it, square)?, it.0.abs_diff(square.0))));
    attacks.next().filter(|_| attacks.next().is_none())
}

/// When a program looks at a queen's diagonals.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Checks {
    BeforeTheCall,
    AsTheCallBegins,
    WhenFull,
}

/// All that a call did, by which a board that it takes for a solution is told from one that it does not.
fn manner(search: &Search, node: &Node) -> impl Ord + use<> {
    let call = search.call(node);
    let lines: BTreeSet<u32> = call.lines.iter().map(|&(_, line)| line).collect();
    let given = call.given.iter().map(|&(id, _)| id);
    let changed: BTreeSet<_> = given
        .filter(|&id| call.sets.iter().any(|set| set.1 == id))
        .collect();
    // A list of solutions is a different one each time.
    let returned = call
        .returned
        .map(|value| match &search.calls.recording.values[value] {
            Value::List(items) => Err(items.is_empty()),
            _ => Ok(value),
        });
    (lines, changed, call.printed, returned)
}

/// Whether a call gave, changed or printed anything, as it must to take a board for a solution.
fn has_effect(index: &Index, search: &Search, node: &Node) -> bool {
    let own = index.call_at(search.call(node).start);
    own.filter(|_| search.calls.has_frames).is_none_or(|id| {
        let call = &index.calls[id];
        call.end != End::Returned
            || call.result.is_some_and(|it| index.is_something(it))
            || !(call.changes.is_empty() && call.yields.is_empty() && call.pieces.is_empty())
    })
}

/// The first queen, attacked or off the board, from which it searched on, or which it took for a solution.
pub fn first(index: &Index, search: &Search) -> Option<Fault> {
    let solutions = search.full_boards().filter(|node| node.is_safe);
    let of_solutions: BTreeSet<_> = solutions.map(|node| manner(search, node)).collect();
    let is_taken = |node: &Node| {
        node.queens.len() == search.n
            && match of_solutions.is_empty() {
                true => has_effect(index, search, node),
                false => of_solutions.contains(&manner(search, node)),
            }
    };
    let prunes = refusals(search).any(|(queens, square)| queens.iter().all(|it| it.1 != square.1));
    let depth = search.extent.depth;
    let is_checked_inside = |node: &Node| is_sent_back(search, node) && node.queens.len() < depth;
    let checks = if !prunes && !search.full_boards().all(is_taken) {
        Checks::WhenFull
    } else if search.nodes.iter().any(is_checked_inside) {
        Checks::AsTheCallBegins
    } else {
        Checks::BeforeTheCall
    };
    let is_accepted = |node: &Node| {
        let goes_on = !node.children.is_empty() || !node.tries.is_empty();
        match checks {
            Checks::BeforeTheCall => true,
            Checks::AsTheCallBegins => goes_on || is_taken(node),
            Checks::WhenFull => is_taken(node),
        }
    };
    let node = search
        .nodes
        .iter()
        .find(|node| !node.is_safe && is_accepted(node))?;

    let (parent, call) = (&search.nodes[node.parent?], search.call(node));
    let recording = search.calls.recording;
    let last = *node.queens.last()?;
    let clash = |at: usize| {
        Some((
            node.queens[at],
            attacker(&node.queens[..at], node.queens[at])?.0,
        ))
    };
    let outside = node
        .queens
        .iter()
        .find(|queen| queen.0.max(queen.1) >= search.n);
    let (queen, by) = match (1..node.queens.len()).find_map(clash) {
        Some((queen, by)) => (queen, Some(search.square(by))),
        None => (*outside?, None),
    };
    let decided = if checks == Checks::BeforeTheCall || by.is_none() {
        let tried = search.trying(parent, last).map_or(0, |steps| steps.start);
        deciding_line(
            recording,
            &search.calls.all[call.parent?],
            tried..call.start,
        )
    } else {
        let child = node
            .children
            .first()
            .map(|&it| search.call(&search.nodes[it]).start);
        let goes_on = node.tries.first().map(|it| it.0).or(child);
        deciding_line(recording, call, call.start..goes_on.unwrap_or(usize::MAX))
    };
    let line = decided.map(|(_, line)| line);
    let square = search.square(queen);
    let (name, place) = (named(search, square), place(line, call.number));
    let (kind, message) = match by {
        Some(by) => {
            let attacker = named(search, by);
            (
                Kind::AttackAccepted,
                msg!(
                    "review.accepted",
                    place = place,
                    square = name,
                    attacker = attacker
                ),
            )
        }
        None => (
            Kind::WrongResult,
            msg!(
                "review.off-board",
                place = place,
                square = name,
                n = search.n
            ),
        ),
    };
    Some(Fault {
        kind,
        event: decided.map_or(call.start, |it| it.0).max(call.start - 1),
        line,
        square: Some(square),
        attacker: by,
        call: None,
        message,
    })
}
