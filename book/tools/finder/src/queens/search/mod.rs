//! One search, read as a tree of boards.
//!
//! Here a square is (level, choice), both from 0, as if every program went down
//! the rows. [`Search::square`] turns that into the program's own.

mod size;

use super::calls::{Call, Calls};
use super::source::{Addition, Form, Order, Source};
use crate::model::Change;
use queens_solvers::board::{Line, Square, attack};
use size::Counter;
pub use size::asked_for;

/// A board that the program reached.
pub struct Node {
    pub call: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub queens: Vec<Square>,
    /// Whether no two of them attack each other.
    pub is_safe: bool,
    /// Whether it made calls that we could not read.
    pub is_partial: bool,
    /// When its loop came to each choice.
    pub tries: Vec<(usize, usize)>,
}

pub struct Search<'a> {
    pub calls: &'a Calls<'a>,
    pub source: Source,
    pub n: usize,
    pub origin: usize,
    /// In the order in which they were reached. The first is the empty board.
    pub nodes: Vec<Node>,
    /// How many calls were left out, from one that added no queen that we could read.
    pub unread: usize,
    counter: Option<Counter>,
}

impl<'a> Search<'a> {
    /// The tree under the call `top`, up to `most` boards. `tried` is where the
    /// program keeps the square that it is trying.
    pub fn read(
        calls: &'a Calls<'a>,
        top: usize,
        source: Source,
        tried: Source,
        most: usize,
    ) -> Option<Search<'a>> {
        let mut search = Search {
            calls,
            source,
            n: 0,
            origin: 0,
            nodes: Vec::new(),
            unread: 0,
            counter: Counter::of(calls, top),
        };
        let first = search.add(top, None, Vec::new(), tried);
        let below = |call: usize, node| {
            calls.all[call]
                .children
                .iter()
                .rev()
                .map(move |&child| (child, node))
        };
        let mut pending: Vec<_> = below(top, first).collect();
        while let Some((call, parent)) = pending.pop().filter(|_| search.nodes.len() < most) {
            let before = &search.nodes[parent];
            let level = before.queens.len();
            let square = match source.addition(calls, &calls.all[call], level) {
                Addition::Nothing => {
                    pending.extend(below(call, parent));
                    continue;
                }
                Addition::Next(choice) => Some((level, choice)),
                Addition::At(row, col) => Some((row, col)),
                Addition::Unknown => None,
            };
            let is_new = |square: &Square| {
                before
                    .children
                    .iter()
                    .all(|&child| search.queen(child) != *square)
            };
            match square
                .filter(is_new)
                .filter(|_| level <= super::source::LARGEST)
            {
                Some(square) => {
                    let queens = [&before.queens[..], &[square]].concat();
                    pending.extend(below(call, search.add(call, Some(parent), queens, tried)));
                }
                None => {
                    search.unread += calls.size(call);
                    search.nodes[parent].is_partial = true;
                }
            }
        }
        (search.n, search.origin) = size::of(&search, search.counter.as_ref())?;
        let (origin, in_order) = (search.origin, search.is_in_order());
        for node in &mut search.nodes {
            node.tries.retain(|&(_, choice)| choice >= origin);
            node.tries
                .iter_mut()
                .for_each(|(_, choice)| *choice -= origin);
            for (level, choice) in &mut node.queens {
                *choice -= origin;
                *level = level.saturating_sub(if in_order { 0 } else { origin });
            }
        }
        Some(search)
    }

    fn add(
        &mut self,
        call: usize,
        parent: Option<usize>,
        queens: Vec<Square>,
        tried: Source,
    ) -> usize {
        let (recording, node) = (self.calls.recording, self.nodes.len());
        let sets = self.calls.all[call]
            .sets
            .iter()
            .filter(|set| set.1 == tried.slot.variable);
        let mut tries: Vec<_> = sets
            .filter_map(|&(event, _, value)| {
                let value = &recording.values[tried.slot.within(recording, value)?.1];
                Some((event, tried.candidate(recording, value, queens.len())?))
            })
            .collect();
        tries.dedup_by_key(|&mut (_, choice)| choice);
        let is_safe = queens
            .split_last()
            .is_none_or(|(&queen, above)| attacker(above, queen).is_none());
        parent.inspect(|&parent| self.nodes[parent].children.push(node));
        self.nodes.push(Node {
            call,
            parent,
            children: Vec::new(),
            is_safe: is_safe && parent.is_none_or(|parent| self.nodes[parent].is_safe),
            is_partial: false,
            queens,
            tries,
        });
        node
    }

    pub fn call(&self, node: &Node) -> &'a Call {
        &self.calls.all[node.call]
    }

    /// The queen that this board added.
    pub fn queen(&self, node: usize) -> Square {
        *self.nodes[node]
            .queens
            .last()
            .expect("only the first board is empty")
    }

    pub fn start(&self) -> usize {
        self.call(&self.nodes[0]).start
    }

    /// Whether each call fills the next row or column, and not any square.
    pub fn is_in_order(&self) -> bool {
        !matches!(self.source.form, Form::Grid(_, Order::AnySquare))
    }

    pub fn depth(&self) -> usize {
        self.nodes
            .iter()
            .map(|node| node.queens.len())
            .max()
            .unwrap_or(0)
    }

    /// The squares of the next row for which no call was made.
    pub fn passed_over(&self, node: &'a Node) -> impl Iterator<Item = Square> {
        let level = node.queens.len();
        let has_row = level < self.n && self.is_in_order() && !node.is_partial;
        let squares = (0..if has_row { self.n } else { 0 }).map(move |choice| (level, choice));
        squares.filter(|&square| {
            node.children
                .iter()
                .all(|&child| self.queen(child) != square)
        })
    }

    /// How like the true search it is: it follows many safe squares, and passes over few.
    pub fn score(&self) -> f64 {
        let safe = || self.nodes.iter().filter(|node| node.is_safe);
        let is_free = |node: &Node, square| attacker(&node.queens, square).is_none();
        let missed = safe().flat_map(|node| {
            self.passed_over(node)
                .filter(move |&square| is_free(node, square))
        });
        let (followed, all) = (safe().count() as f64 - 1.0, self.nodes.len() as f64);
        let share = match self.is_in_order() {
            true => followed / (followed + missed.count() as f64 + 1.0),
            false => followed / all / 2.0,
        };
        followed * share * (all / (all + self.unread as f64)).powi(4)
    }

    /// Where a square of the tree is on the program's board.
    pub fn square(&self, (level, choice): Square) -> Square {
        let counter = self.counter.as_ref().filter(|_| self.is_in_order());
        let is_upward =
            counter.is_some_and(|counter| counter.is_falling && self.source.form != Form::Array(0));
        let line = if is_upward {
            (self.n - 1).saturating_sub(level)
        } else {
            level
        };
        let by_column = match self.source.form {
            Form::Grid(_, order) => order == Order::Columns,
            _ => counter.is_some_and(|counter| counter.is_column),
        };
        if by_column {
            (choice, line)
        } else {
            (line, choice)
        }
    }

    pub fn variable(&self) -> String {
        let calls = self.nodes.iter().map(|node| self.call(node));
        let variables = calls.flat_map(|call| call.given.iter().chain(&call.waiting));
        let mut values = variables.filter(|(id, _)| *id == self.source.slot.variable);
        let named =
            values.find_map(|&(_, value)| self.source.slot.within(self.calls.recording, value));
        named.map_or("", |(name, _)| name).to_owned()
    }

    /// What happens on the board, in no order.
    pub fn changes(&self) -> Vec<(usize, Change)> {
        let on_board =
            |square: Square| (square.0.max(square.1) < self.n).then(|| self.square(square));
        let mut changes = Vec::new();
        for node in &self.nodes {
            let Call { start, end, .. } = *self.call(node);
            let queen = node.queens.last().copied().and_then(on_board);
            changes.extend(queen.map(|queen| (start, Change::Place(queen))));
            for &(event, choice) in &node.tries {
                changes.push((event, Change::Try(on_board((node.queens.len(), choice)))));
            }
            changes.extend(end.map(|end| (end, Change::Try(None))));
            // She stays for the step that shows the return.
            changes.extend(
                queen
                    .zip(end)
                    .map(|(queen, end)| (end + 1, Change::Lift(queen))),
            );
        }
        changes.sort_by_key(|&(event, change)| (event, !matches!(change, Change::Lift(_))));
        changes.retain(|&(event, _)| event < self.calls.recording.order.len());
        changes
    }
}

/// The first of `queens` who attacks `square`, and along what.
pub fn attacker(queens: &[Square], square: Square) -> Option<(Square, Line)> {
    queens
        .iter()
        .find_map(|&queen| Some((queen, attack(queen, square)?)))
}
