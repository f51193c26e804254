//! The safe squares that a search did not follow.

use super::search::{Node, Search, attacker};
use super::telling::{came_to, deciding_line, last_test, named, place};
use crate::model::{Fault, Kind};
use queens_code::source::words;
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg};
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// Solutions are listed up to this size. Beyond it, any safe square is taken to lead to one.
pub const LARGEST_LISTED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum How {
    TurnedDown,
    /// The loop went past it, or ran out before it.
    NotTried,
    /// The call left its loop from inside, before that came to it.
    Left,
    /// The call tried no square at all.
    Ended,
    /// The program's tries are not seen.
    Unseen,
}

pub struct Skip {
    pub step: usize,
    pub node: usize,
    pub square: Square,
    pub how: How,
    /// Whether a solution lay beyond it.
    pub is_loss: bool,
}

pub struct Skips {
    /// In the order of the run.
    pub all: Vec<Skip>,
    /// How many solutions it came to.
    pub reached: usize,
    /// Whether it left half of the first row to a mirror. That half is not among the skips.
    pub is_halved: bool,
    /// When it last filled the board, rightly or not, if it searched no new board after that.
    pub stopped_at: Option<usize>,
}

impl Skips {
    pub fn of(search: &Search) -> Skips {
        let n = search.n;
        let solutions = Solutions::new(n).take(if n <= LARGEST_LISTED { usize::MAX } else { 0 });
        let solutions: BTreeSet<Vec<Square>> = solutions
            .map(|it| it.into_iter().enumerate().collect())
            .collect();
        let leads_on = |queens: Vec<Square>| {
            let next = solutions.range(queens.clone()..).next();
            n > LARGEST_LISTED || next.is_some_and(|solution| solution.starts_with(&queens))
        };
        let opening: BTreeSet<_> = search.nodes[0]
            .children
            .iter()
            .map(|&it| search.queen(it).1)
            .collect();
        let is_half = |half| opening.iter().copied().eq(0..half);
        let mut skips = Skips {
            all: Vec::new(),
            reached: search.full_boards().filter(|node| node.is_safe).count(),
            is_halved: n > 3
                && (is_half(n / 2) || is_half(n.div_ceil(2)))
                && search.extent.width() >= n,
            stopped_at: search
                .full_boards()
                .next_back()
                .map(|node| search.call(node).start),
        };
        let (refusing, order) = (refusing_tests(search), order_of_tries(search));
        let mut mirrored = Vec::new();
        for (at, node) in search.nodes.iter().enumerate().filter(|it| it.1.is_safe) {
            let is_safe = |&square: &Square| attacker(&node.queens, square).is_none();
            for square in search.passed_over(node).filter(is_safe) {
                let Some((step, how)) = how(search, order, node, square) else {
                    continue;
                };
                // Some programs fill the last row with no call for it. Only their tests can show otherwise.
                let is_last = square.0 + 1 == n && search.extent.depth < n;
                let is_taken = || {
                    how == How::Unseen
                        || outcomes(search, node, square).any(|it| !refusing.contains(&it))
                };
                if is_last && is_taken() {
                    (skips.reached, skips.stopped_at) = (skips.reached + 1, Some(step));
                    continue;
                }
                let is_loss = leads_on([&node.queens[..], &[square]].concat());
                let is_mirrored = skips.is_halved
                    && square.1 >= n / 2
                    && node.queens.iter().all(|it| 2 * it.1 + 1 == n);
                let list = if is_mirrored {
                    &mut mirrored
                } else {
                    &mut skips.all
                };
                list.push(Skip {
                    step,
                    node: at,
                    square,
                    how,
                    is_loss,
                });
            }
        }
        let searches = |node: &&Node| !node.tries.is_empty() || !node.children.is_empty();
        let last_begun = search
            .nodes
            .iter()
            .rfind(searches)
            .map_or(0, |node| search.call(node).start);
        skips.stopped_at.take_if(|filled| last_begun > *filled);
        // A search that stops at its first solution may get that far and no further.
        skips.is_halved &= skips.reached > 0
            && mirrored.iter().all(|it| it.how != How::Left)
            && !skips.all.iter().any(|it| it.is_loss);
        if !skips.is_halved {
            skips.all.append(&mut mirrored);
        }
        skips.all.sort_by_key(|skip| (skip.step, skip.square));
        skips
    }

    fn is_after_stopping(&self, skip: &Skip) -> bool {
        self.stopped_at.is_some_and(|it| skip.step > it)
    }

    /// Those that it made while it was still searching.
    pub fn while_searching(&self) -> impl Iterator<Item = &Skip> + Clone {
        self.all.iter().filter(|skip| !self.is_after_stopping(skip))
    }

    /// A skip that costs nothing may be a program's foresight. So this is the first to be made in
    /// the same way as one that lost a solution.
    pub fn first_harmful(&self, counts_stopping: bool) -> Option<&Skip> {
        let mut skips = self
            .all
            .iter()
            .filter(|skip| counts_stopping || !self.is_after_stopping(skip));
        let how = skips.clone().find(|skip| skip.is_loss)?.how;
        skips.find(|skip| skip.how == how)
    }
}

/// The call's own `if`s, and how each came out, while it tried a square.
fn outcomes<'a>(
    search: &Search<'a>,
    node: &Node,
    square: Square,
) -> impl Iterator<Item = (usize, bool)> + use<'a> {
    let tests = search
        .call(node)
        .tests_in(search.trying(node, square).unwrap_or(0..0));
    tests
        .iter()
        .filter(|it| it.is_own && !it.is_loop)
        .map(|it| (it.condition, it.held))
}

/// The outcomes that are seen as attacked squares are turned down.
fn refusing_tests(search: &Search) -> BTreeSet<(usize, bool)> {
    let refusals = search.nodes.iter().flat_map(|node| {
        let attacked = search
            .passed_over(node)
            .filter(|&it| attacker(&node.queens, it).is_some());
        attacked.flat_map(move |square| outcomes(search, node, square))
    });
    refusals.collect()
}

/// How each square that a loop tries compares with the one before, if that is always the same.
fn order_of_tries(search: &Search) -> Option<Ordering> {
    let pairs = search.nodes.iter().flat_map(|node| node.tries.windows(2));
    let mut orders = pairs.map(|two| two[1].1.cmp(&two[0].1));
    orders
        .next()
        .filter(|&first| orders.all(|order| order == first))
}

/// When and how a board passed a square over. It has not, if the run was cut short before that.
fn how(
    search: &Search,
    order: Option<Ordering>,
    node: &Node,
    square: Square,
) -> Option<(usize, How)> {
    let call = search.call(node);
    if let Some(steps) = search.trying(node, square).filter(|_| search.shows_tries()) {
        return (steps.end < usize::MAX).then_some((steps.start, How::TurnedDown));
    }
    let has_looped = call.tests.iter().any(|test| test.is_own && test.is_loop);
    if node.tries.is_empty() && node.children.is_empty() && (search.shows_tries() || !has_looped) {
        return Some((call.end?, How::Ended));
    } else if !search.shows_tries() {
        return Some((call.end?, How::Unseen));
    }
    let is_beyond = |tried: Square| Some(tried.cmp(&square)) == order;
    match (node.tries.iter().find(|it| is_beyond(it.1)), node.head) {
        (Some(&(step, _)), _) => Some((step, How::NotTried)),
        (None, Some(head)) if !head.held => Some((head.step, How::NotTried)),
        _ => Some((call.end?, How::Left)),
    }
}

impl Skip {
    pub fn fault(&self, search: &Search) -> Fault {
        let (node, recording) = (&search.nodes[self.node], search.calls.recording);
        let (call, square) = (search.call(node), search.square(self.square));
        let last_line = call.lines.iter().copied().rfind(|it| it.0 < self.step);
        let head = node
            .head
            .map(|head| recording.conditions[head.condition].line);
        let trying = search.trying(node, self.square).unwrap_or(0..0);
        let is_break = |it: &(usize, u32)| {
            let text = recording
                .source
                .lines()
                .nth(it.1 as usize - 1)
                .unwrap_or_default();
            node.tries.last().is_some_and(|last| it.0 >= last.0)
                && words(text).next() == Some("break")
        };
        let at = match self.how {
            How::TurnedDown => deciding_line(recording, call, trying.clone()),
            How::NotTried => head
                .and_then(|line| Some((came_to(call, line, self.step)?, line)))
                .or(last_line),
            How::Left => call.lines.iter().copied().rfind(is_break).or(last_line),
            How::Ended | How::Unseen => last_line,
        };
        let (line, number) = (at.map(|it| it.1), call.number);
        let why = match (self.how, line) {
            (How::TurnedDown, _) => {
                let turned_down = msg!("review.why.turned-down", place = place(line, number));
                let sentences = [turned_down]
                    .into_iter()
                    .chain(last_test(search, node, trying));
                Message::joined(msg!("diagnosis.space"), sentences)
            }
            (_, None) => Message::default(),
            (How::NotTried, Some(line)) => msg!("review.why.not-tried", line = line),
            (How::Left, Some(line)) => msg!("review.why.left", line = line),
            (How::Ended, Some(line)) => msg!(
                "review.why.ended",
                line = line,
                count = node.queens.len(),
                n = search.n
            ),
            (How::Unseen, Some(line)) => msg!("review.why.unseen", line = line),
        };
        Fault {
            kind: Kind::SafeSkipped,
            event: at.map_or(self.step, |it| it.0),
            line,
            square: Some(square),
            attacker: None,
            call: None,
            message: msg!("review.skipped", square = named(search, square), why = why),
        }
    }
}
