//! A safe square that the search did not follow.

use super::result::{Answer, LARGEST_JUDGED};
use super::search::{Node, Search, attacker};
use super::stale;
use super::telling::{deciding_line, named, place, tried_at};
use crate::model::{Fault, Kind};
use queens_recorder::Value;
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_words::msg;
use std::collections::BTreeSet;

/// The safe squares that a search did not follow, and the solutions that it lost by that.
pub struct Losses {
    /// In the order of the run: when, at which board, which square, and whether a solution lay beyond it.
    skips: Vec<(usize, usize, Square, bool)>,
    /// How many solutions it came to, and when it came to the last.
    pub reached: usize,
    last_reached: usize,
    /// Whether it left half of the first row to a mirror.
    pub is_halved: bool,
}

impl Losses {
    pub fn of(search: &Search) -> Losses {
        let n = search.n;
        let all = Solutions::new(n).take(if n <= LARGEST_JUDGED { usize::MAX } else { 0 });
        let solutions: Vec<Vec<Square>> = all
            .map(|columns| columns.into_iter().enumerate().collect())
            .collect();
        let leads_on = |queens: &[Square]| {
            solutions
                .iter()
                .any(|solution| solution.starts_with(queens))
        };
        // Some programs fill the last row with no call for it.
        let depth = if search.depth() + 1 == n && n > 1 {
            n - 1
        } else {
            n
        };
        let is_end = |node: &&Node| {
            node.is_safe
                && node.queens.len() == depth
                && (depth == n || n > LARGEST_JUDGED || leads_on(&node.queens))
        };
        let ends: Vec<_> = search.nodes.iter().filter(is_end).collect();
        let opening: BTreeSet<_> = search.nodes[0]
            .children
            .iter()
            .map(|&child| search.queen(child).1)
            .collect();
        let is_halved = n > 3
            && [n / 2, n.div_ceil(2)]
                .iter()
                .any(|&half| opening.iter().copied().eq(0..half))
            && !ends.is_empty();

        let mut skips = Vec::new();
        for (at, node) in search
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.is_safe && node.queens.len() < depth)
        {
            let is_mirrored = |square: Square| {
                is_halved
                    && node.queens.iter().all(|queen| 2 * queen.1 + 1 == n)
                    && square.1 >= n / 2
            };
            for square in search
                .passed_over(node)
                .filter(|&square| attacker(&node.queens, square).is_none() && !is_mirrored(square))
            {
                let is_loss = leads_on(&[&node.queens[..], &[square]].concat())
                    || (n > LARGEST_JUDGED && ends.is_empty());
                let event = tried_at(node, square.1)
                    .or(passed_at(node, square.1))
                    .or(search.call(node).end);
                skips.extend(event.map(|event| (event, at, square, is_loss)));
            }
        }
        skips.sort_unstable();
        Losses {
            skips,
            reached: ends.len(),
            last_reached: ends.last().map_or(0, |node| search.call(node).start),
            is_halved,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.skips.is_empty()
    }

    /// Whether it stopped once it had enough, or kept off the same squares throughout.
    pub fn is_on_purpose(&self, search: &Search, answer: &Answer) -> bool {
        let losses: Vec<_> = self.skips.iter().filter(|skip| skip.3).collect();
        let stopped = self.reached > 0 && losses.iter().all(|skip| skip.0 > self.last_reached);
        let claims_all = answer.total.is_some()
            && !answer.has_boards()
            && (answer.is_labelled || self.reached > 1);
        let followed: BTreeSet<Square> = (1..search.nodes.len())
            .map(|node| search.queen(node))
            .collect();
        let keeps_off = self.skips.iter().all(|skip| !followed.contains(&skip.2));
        let is_uneven = |(_, value): &(_, &Value)| match value {
            Value::List(items) => items.windows(2).any(|two| two[0] != two[1]),
            Value::Set(items) => !items.is_empty(),
            Value::Map(pairs) => !pairs.is_empty(),
            _ => false,
        };
        let was_told = search
            .calls
            .slots(&search.call(&search.nodes[0]).given)
            .iter()
            .any(is_uneven);
        !losses.is_empty()
            && if stopped && !was_told {
                !claims_all
            } else {
                stopped || keeps_off && (was_told || self.reached > 0)
            }
    }

    /// The first skip, if any lost a solution, and whether a stale mark explains it.
    pub fn first(&self, search: &Search) -> Option<(Fault, bool)> {
        self.skips.iter().find(|skip| skip.3)?;
        let &(event, at, queen, _) = self.skips.first()?;
        let (node, square) = (&search.nodes[at], search.square(queen));
        let call = search.call(node);
        let next_try = node
            .tries
            .iter()
            .find(|(when, _)| *when > event)
            .map(|&(when, _)| when);
        let was_tried = tried_at(node, queen.1).is_some();
        let decided = match was_tried {
            true => deciding_line(search, node, event, next_try.unwrap_or(usize::MAX)),
            false => call.lines.iter().copied().rfind(|&(when, _)| when < event),
        };
        let line = decided.map(|(_, line)| line);
        let mark = stale::mark(search, at, queen, event).filter(|_| was_tried);
        let is_stale = mark.is_some();
        let why = mark.unwrap_or_else(|| match (was_tried, line) {
            (true, _) => msg!("review.why.turned-down", place = place(line, call.number)),
            (false, _) if passed_at(node, queen.1).is_some() => {
                msg!("review.why.not-tried", call = call.number)
            }
            (false, Some(line)) => msg!("review.why.ended-at", call = call.number, line = line),
            (false, None) => msg!("review.why.ended", call = call.number),
        });
        let fault = Fault {
            kind: Kind::SafeSkipped,
            event: decided.map_or(event, |(when, _)| when.max(event)),
            line,
            square: Some(square),
            attacker: None,
            call: None,
            message: msg!("review.skipped", square = named(search, square), why = why),
        };
        Some((fault, is_stale))
    }
}

/// When a loop that goes up the columns went past this one.
fn passed_at(node: &Node, choice: usize) -> Option<usize> {
    let is_rising = node.tries.len() > 1 && node.tries.is_sorted_by_key(|&(_, tried)| tried);
    let later = node.tries.iter().find(|&&(_, tried)| tried > choice);
    later.filter(|_| is_rising).map(|&(event, _)| event)
}
