//! Lists to ask about.

use crate::judge::{Random, Type};
use queens_solvers::pattern;
use std::ops::RangeInclusive;

pub const ITEMS: (&str, Type) = ("items", Type::NUMBERS);

/// Every list of these lengths and values.
pub fn all_lists(lengths: RangeInclusive<usize>, values: &[usize]) -> Vec<Vec<usize>> {
    let choices = lengths.flat_map(|length| pattern::search(length, values.len(), |_| true));
    let list = |chosen: Vec<usize>| chosen.into_iter().map(|at| values[at]).collect();
    choices.map(list).collect()
}

/// Up to 20 numbers. In some of these lists many are equal, and in others few.
pub fn any_items(random: &mut Random) -> Vec<usize> {
    let most = random.pick(&[3, 20, 100_000]);
    random.list(1..=20, 0..=most)
}

/// Every pair of numbers from these ranges.
pub fn all_pairs(
    first: RangeInclusive<usize>,
    second: RangeInclusive<usize>,
) -> impl Iterator<Item = (usize, usize)> {
    first.flat_map(move |a| second.clone().map(move |b| (a, b)))
}
