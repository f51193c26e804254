//! One search, read as a tree of boards.
//!
//! Here a square is (level, choice), both from 0, as if every program went down the rows.
//! [`Search::square`] turns that into the program's own.

use super::calls::{Call, Calls, Test};
use super::size::{self, Counter, Extent, Sizes};
use super::source::{Form, LARGEST, Pick, Source};
use super::tree::{self, Branch};
use crate::model::Change;
use queens_solvers::board::{Line, Square, attack};
use std::ops::Range;

/// A board that the program reached.
pub struct Node {
    pub call: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub queens: Vec<Square>,
    /// Whether they are all on the board, and no two attack each other.
    pub is_safe: bool,
    /// Whether it made calls that we could not read.
    pub is_partial: bool,
    /// When its loop came to each square.
    pub tries: Vec<(usize, Square)>,
    /// The last test of that loop's head.
    pub head: Option<Test>,
}

/// Which way the program fills its board.
#[derive(Clone, Copy, Default)]
pub struct Direction {
    pub by_column: bool,
    /// From the last row, or column, to the first.
    pub is_backward: bool,
}

/// Where to look in a program's variables.
#[derive(Clone, Copy)]
pub struct Way {
    /// For the queen that a call is given.
    pub placed: Source,
    /// For the square that it is trying.
    pub tried: Source,
}

pub struct Search<'a> {
    pub calls: &'a Calls<'a>,
    pub way: Way,
    pub n: usize,
    pub origin: usize,
    /// In the order in which they were reached. The first is the empty board.
    pub nodes: Vec<Node>,
    /// Whether each call fills the next row or column, and not any square.
    pub is_in_order: bool,
    pub direction: Direction,
    pub extent: Extent,
    pub stated: Sizes,
}

/// What the squares of a tree are, before their numbers are made to start from 0.
struct Layout {
    /// For each branch but the first.
    queens: Vec<Square>,
    /// The board's width, if its squares are numbered through, and the first one's number.
    numbering: Option<(usize, usize)>,
    /// What the program calls its first row, if its queens show that.
    first_row: Option<i64>,
    direction: Option<Direction>,
    is_in_order: bool,
}

fn extent(tree: &[Branch], columns: impl Iterator<Item = usize> + Clone) -> Option<Extent> {
    let depth = tree.iter().map(|branch| branch.level).max()?;
    Some(Extent {
        lowest: columns.clone().min()?,
        highest: columns.max()?,
        depth,
        goes_deeper: tree
            .iter()
            .any(|it| it.level == depth && !it.tries.is_empty()),
    })
}

impl Layout {
    fn of(tree: &[Branch], told: Option<usize>) -> Layout {
        let number = |branch: &Branch| match branch.pick {
            Pick::Number(number) => Some(number),
            _ => None,
        };
        let tried = tree
            .iter()
            .flat_map(|it| &it.tries)
            .map(|&(_, number)| number);
        let numbers = extent(tree, tree.iter().filter_map(number).chain(tried));
        let numbering = numbers.and_then(|it| Some((it.numbers_squares(told)?, it.lowest.min(1))));
        let mut layout = Layout {
            queens: Vec::new(),
            numbering,
            first_row: None,
            direction: None,
            is_in_order: true,
        };
        layout.queens = (tree[1..].iter())
            .map(|branch| match branch.pick {
                Pick::At(row, col) => (row, col),
                _ => layout.square(branch.level - 1, number(branch).unwrap_or(0)),
            })
            .collect();
        if numbering.is_some() || tree[1..].iter().any(|it| number(it).is_none()) {
            layout.find_direction(&tree[1..]);
        }
        layout
    }

    fn square(&self, level: usize, number: usize) -> Square {
        match self.numbering {
            Some((side, first)) => ((number - first) / side, (number - first) % side),
            None => (level, number),
        }
    }

    /// For queens that come with both their numbers.
    fn find_direction(&mut self, branches: &[Branch]) {
        for direction in Direction::ALL {
            let turn = |&(row, col): &Square| {
                if direction.by_column {
                    (col, row)
                } else {
                    (row, col)
                }
            };
            let turned: Vec<_> = self.queens.iter().map(turn).collect();
            let first = turned.first().map_or(0, |it| it.0);
            let is_next = |(&(line, _), branch): (&Square, &Branch)| match direction.is_backward {
                true => line + (branch.level - 1) == first,
                false => first <= 1 && line == first + (branch.level - 1),
            };
            if turned.iter().zip(branches).all(is_next) {
                let levels = branches.iter().map(|branch| branch.level - 1);
                self.queens = levels.zip(turned.iter().map(|it| it.1)).collect();
                self.first_row = (!direction.is_backward).then_some(first as i64);
                self.direction = Some(direction);
                return;
            }
        }
        (self.direction, self.is_in_order) = (Some(Direction::default()), false);
    }
}

impl Direction {
    const fn new(by_column: bool, is_backward: bool) -> Direction {
        Direction {
            by_column,
            is_backward,
        }
    }

    pub const ALL: [Direction; 4] = [
        Direction::new(false, false),
        Direction::new(true, false),
        Direction::new(false, true),
        Direction::new(true, true),
    ];

    pub fn square(self, n: usize, (level, choice): Square) -> Square {
        let line = if self.is_backward {
            (n - 1).saturating_sub(level)
        } else {
            level
        };
        if self.by_column {
            (choice, line)
        } else {
            (line, choice)
        }
    }
}

impl<'a> Search<'a> {
    /// The tree under the call `top`, up to `most` boards, at the size that we were told or its own.
    pub fn read(
        calls: &'a Calls<'a>,
        top: usize,
        way: Way,
        code: &[&str],
        told: Option<usize>,
        most: usize,
    ) -> Option<Search<'a>> {
        let mut tree = tree::grow(calls, top, way.placed, most);
        tree::add_tries(calls, &mut tree, way.tried);
        let layout = Layout::of(&tree, told);
        let tries = |branch: &Branch| -> Vec<_> {
            let square =
                |&(step, number): &(usize, usize)| (step, layout.square(branch.level, number));
            let is_known = layout.is_in_order || layout.numbering.is_some();
            branch
                .tries
                .iter()
                .filter(|_| is_known)
                .map(square)
                .collect()
        };
        let tries: Vec<_> = tree.iter().map(tries).collect();
        let squares = tries.iter().flatten().map(|it| &it.1).chain(&layout.queens);
        let nowhere = told.map(|_| Extent {
            lowest: 0,
            highest: 0,
            depth: 0,
            goes_deeper: false,
        });
        let extent = extent(&tree, squares.map(|it| it.1)).or(nowhere)?;
        let (stated, counter) = (size::stated(calls, top, code), Counter::of(calls, top));
        let n = told.unwrap_or_else(|| extent.size(&stated));
        if n.max(extent.highest) > LARGEST {
            return None;
        }
        let origin = extent.origin(n, layout.first_row.or(counter.as_ref().map(|it| it.first)));
        let from_zero = |(line, choice): Square| {
            (
                line.saturating_sub(if layout.is_in_order { 0 } else { origin }),
                choice - origin,
            )
        };

        let mut nodes: Vec<Node> = Vec::new();
        for (at, (branch, tries)) in tree.into_iter().zip(tries).enumerate() {
            let (mut queens, mut is_safe) = (Vec::new(), true);
            if let Some(above) = branch.parent.map(|parent| &nodes[parent]) {
                let queen = from_zero(layout.queens[at - 1]);
                let is_free = attacker(&above.queens, queen).is_none();
                is_safe = above.is_safe && is_free && queen.0.max(queen.1) < n;
                queens = [&above.queens[..], &[queen]].concat();
            }
            nodes.push(Node {
                call: branch.call,
                parent: branch.parent,
                children: branch.children,
                queens,
                is_safe,
                is_partial: branch.is_partial,
                tries: tries
                    .into_iter()
                    .map(|(step, it)| (step, from_zero(it)))
                    .collect(),
                head: branch.head,
            });
        }
        let counted = counter.map(|it| Direction {
            by_column: it.is_column,
            is_backward: it.is_falling && way.placed.form != Form::Array(0),
        });
        Some(Search {
            calls,
            way,
            n,
            origin,
            nodes,
            is_in_order: layout.is_in_order,
            direction: layout.direction.or(counted).unwrap_or_default(),
            extent,
            stated,
        })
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

    pub fn full_boards(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.queens.len() == self.n)
    }

    /// Whether we see every square that it tries, and not only those that it follows.
    pub fn shows_tries(&self) -> bool {
        self.way.tried.form == Form::Loop && self.nodes.iter().any(|node| !node.tries.is_empty())
    }

    /// The steps from when a board's loop came to a square, until it went on.
    pub fn trying(&self, node: &Node, square: Square) -> Option<Range<usize>> {
        let at = node.tries.iter().position(|it| it.1 == square)?;
        let has_ended = node
            .head
            .filter(|head| !head.held)
            .map(|head| head.step - 1);
        let end = node.tries.get(at + 1).map(|it| it.0 - 1).or(has_ended);
        Some(node.tries[at].0..end.or(self.call(node).end).unwrap_or(usize::MAX))
    }

    /// The squares of the next row to which no call that we could read was given.
    fn not_followed(&self, node: &'a Node) -> impl Iterator<Item = Square> {
        let level = node.queens.len();
        let has_row = level < self.n && self.is_in_order;
        let squares = (0..if has_row { self.n } else { 0 }).map(move |choice| (level, choice));
        squares.filter(|&square| {
            node.children
                .iter()
                .all(|&child| self.queen(child) != square)
        })
    }

    /// Those for which it is sure that no call was made.
    pub fn passed_over(&self, node: &'a Node) -> impl Iterator<Item = Square> {
        self.not_followed(node).filter(|_| !node.is_partial)
    }

    /// How like the true search it is: the safe squares that it follows, times the share of all
    /// safe squares that those are.
    pub fn likeness(&self) -> f64 {
        let safe = || self.nodes.iter().filter(|node| node.is_safe);
        let missed = safe().flat_map(|node| {
            (self.not_followed(node)).filter(|&square| attacker(&node.queens, square).is_none())
        });

        let followed = safe().count() as f64 - 1.0;
        followed * followed / (followed + missed.count() as f64).max(1.0)
    }

    /// Where a square of the tree is on the program's board.
    pub fn square(&self, square: Square) -> Square {
        self.direction.square(self.n, square)
    }

    /// What happens on the board, in order.
    pub fn changes(&self) -> Vec<(usize, Change)> {
        let on_board =
            |square: Square| (square.0.max(square.1) < self.n).then(|| self.square(square));
        let mut changes = Vec::new();
        for node in &self.nodes {
            let Call { start, end, .. } = *self.call(node);
            let queen = node.queens.last().copied().and_then(on_board);
            changes.extend(queen.map(|queen| (start, Change::Place(queen))));
            changes
                .extend((node.tries.iter()).map(|&(step, it)| (step, Change::Try(on_board(it)))));
            let has_ended = node.head.filter(|head| !head.held).map(|head| head.step);
            changes.extend(has_ended.or(end).map(|end| (end, Change::Try(None))));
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
