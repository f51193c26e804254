//! Lists to ask about.

use crate::judge::Type;
use queens_solvers::pattern;
use std::collections::BTreeSet;

pub const ITEMS: (&str, Type) = ("items", Type::NUMBERS);

/// Every different selection from `items`. If those are sorted, it is in the order of a search.
pub fn selections(items: &[usize]) -> BTreeSet<Vec<usize>> {
    let select = |taken: Vec<usize>| {
        let taken = items.iter().zip(taken).filter(|&(_, taken)| taken == 1);
        taken.map(|(&item, _)| item).collect()
    };
    let all = pattern::search(items.len(), 2, |_| true);
    all.into_iter().map(select).collect()
}
