//! How large a board is, and whether it counts from 0 or from 1.
//!
//! A wrong search may never fill its board, or may try a column too few or too many. So unless
//! its width and its depth agree, the size is one that the program states.

use super::calls::{Call, Calls};
use super::source::{LARGEST, integer};
use queens_code::source::words;
use queens_recorder::Value;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Smaller boards have no solution but one queen, and their trees fit almost any program.
pub const SMALLEST: usize = 4;

/// Where a program states a number. The later is more likely to be its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stated {
    /// In its text, or as the length of a list.
    InPassing,
    /// In a variable that the search leaves as it is, perhaps as a mask of so many bits.
    ByName,
}

pub type Sizes = BTreeMap<usize, Stated>;

/// The argument that goes up or down by one at each call.
pub struct Counter {
    /// Its value for the empty board.
    pub first: i64,
    pub is_falling: bool,
    /// Whether it is named `c`, `col` or `column`. Without a grid, nothing else tells rows from columns.
    pub is_column: bool,
}

/// The first call of the function under `top`, which may be a frame that only begins the search.
fn first_call<'c>(calls: &'c Calls, top: usize) -> &'c Call {
    let top = &calls.all[top];
    let child = top.children.first().filter(|_| top.number == 0);
    child.map_or(top, |&child| &calls.all[child])
}

impl Counter {
    pub fn of(calls: &Calls, top: usize) -> Option<Counter> {
        let root = first_call(calls, top);
        let child = &calls.all[*root.children.first()?];
        let counters = calls
            .slots(&root.given)
            .into_iter()
            .filter_map(|(slot, value)| {
                let first = integer(value)?;
                let step = integer(calls.value(&child.given, slot)?)?.checked_sub(first)?;
                let name = calls.name(&root.given, slot)?.to_lowercase();
                let word = name.rsplit('_').next().filter(|it| !it.is_empty());
                (step.unsigned_abs() == 1).then(|| Counter {
                    first: first.saturating_sub(if calls.all[top].number == 0 { step } else { 0 }),
                    is_falling: step < 0,
                    is_column: word.is_some_and(|word| "column".starts_with(word)),
                })
            });
        counters.min_by_key(|counter| counter.is_falling)
    }
}

/// The numbers that a program states, of which one may be the size of the search under `top`.
pub fn stated(calls: &Calls, top: usize, code: &[&str]) -> Sizes {
    let root = first_call(calls, top);
    let mut found = Vec::new();
    let literals = code
        .iter()
        .flat_map(|line| words(line))
        .filter_map(|it| it.parse().ok());
    found.extend(literals.map(|number: i64| (number, Stated::InPassing)));
    for (slot, value) in calls.slots(&root.given) {
        let mut children = root.children.iter().map(|&it| &calls.all[it].given);
        match *value {
            Value::List(ref items) => found.push((items.len() as i64, Stated::InPassing)),
            Value::Integer(number) if children.all(|it| calls.value(it, slot) == Some(value)) => {
                found.push((number, Stated::ByName));
                if number.trailing_ones() == number.count_ones() {
                    found.push((number.count_ones().into(), Stated::InPassing));
                }
            }
            Value::Integer(number) => found.push((number, Stated::InPassing)),
            _ => {}
        }
    }
    found.sort();
    let sizes = found
        .into_iter()
        .filter(|it| (1..=LARGEST as i64).contains(&it.0));
    sizes
        .map(|(number, stated)| (number as usize, stated))
        .collect()
}

/// How far a search went, in the program's own numbers.
#[derive(Clone, Copy)]
pub struct Extent {
    /// Of the columns that it tried.
    pub lowest: usize,
    pub highest: usize,
    /// The most queens that it had.
    pub depth: usize,
    /// Whether it looked for another after that.
    pub goes_deeper: bool,
}

impl Extent {
    pub fn width(self) -> usize {
        self.highest - self.lowest + 1
    }

    pub fn size(self, stated: &Sizes) -> usize {
        let width = self.width();
        if width == self.depth && !self.goes_deeper {
            return width;
        }
        let rank = |&(&n, &stated): &(&usize, &Stated)| {
            let distance = n.abs_diff(width);
            (
                distance <= 1,
                stated,
                Reverse(distance),
                n >= self.depth,
                n == self.depth,
                n,
            )
        };
        let likely = stated
            .iter()
            .filter(|&(&n, _)| n + 1 >= width)
            .max_by_key(rank);
        match likely {
            // A full board is better evidence than a number that is nowhere near.
            Some((&n, _)) if width != self.depth || n.abs_diff(width) <= 1 => n,
            _ => width,
        }
    }

    /// What the program calls its first column. `first_row` is what it calls that, if we know.
    pub fn origin(self, n: usize, first_row: Option<i64>) -> usize {
        usize::from(self.lowest > 0 && (self.highest >= n || first_row == Some(1)))
    }

    /// The board's width, if these are the numbers of its squares and not of its columns.
    pub fn numbers_squares(self, told: Option<usize>) -> Option<usize> {
        let side = told.unwrap_or(self.width().isqrt());
        // A wrong search may never come to the last row, but no column has so high a number.
        let is_whole = side * side == self.width() || told.is_some() && self.highest >= 2 * side;
        let fits = self.lowest <= 1 && self.highest <= side * side && self.depth <= side;
        (is_whole && fits && side >= SMALLEST).then_some(side)
    }
}
