use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::{ITEMS, all_lists, any_items};
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature {
        keeps_lists: true,
        ..Signature::new("merge_sort", &[ITEMS], Type::NUMBERS)
    });
    let small = [all_lists(0..=4, &[0, 1, 2]), pattern::permutations(4)].concat();
    judge.ask(small, 60, any_items, |items| {
        let mut sorted = items.to_vec();
        sorted.sort();
        Expect::value(sorted)
    });
    judge.recursive()
}
