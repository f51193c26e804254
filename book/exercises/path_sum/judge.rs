use crate::judge::{Expect, Judge, Signature, Type, Usual};
use crate::shared::trees::{TREES, VALUES, fold, on_tree};
use queens_words::msg;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[VALUES, ("total", Type::Number)];
    let mut judge = Judge::new(Signature::new("path_sum", PARAMETERS, Type::Bool));
    for values in TREES {
        // `ends` is told which of a node's subtrees are empty, and says if a path may end there.
        let sums = |ends: fn(bool, bool) -> bool| {
            fold(values, &Vec::new(), &|root, left: Vec<usize>, right| {
                let here = ends(left.is_empty(), right.is_empty()).then_some(0);
                let below = here.into_iter().chain(left).chain(right);
                below.map(|sum| root + sum).collect()
            })
        };
        let (to_leaf, to_gap) = (
            sums(|left, right| left && right),
            sums(|left, right| left || right),
        );
        let to_first_gap = fold(
            values,
            &Vec::new(),
            &|root, left: Vec<usize>, right| match left.is_empty() || right.is_empty() {
                true => vec![root],
                false => left.iter().chain(&right).map(|sum| root + sum).collect(),
            },
        );
        let mut totals = sums(|_, _| true);
        totals.extend([values.first().map_or(1, |root| root - 1), 40]);
        totals.retain(|&total| total > 0);
        totals.sort();
        totals.dedup();
        for total in totals {
            let expect = on_tree(values, Expect::value(to_leaf.contains(&total)))
                .unless(to_gap.contains(&total), msg!("learn.tree.not-a-leaf"))
                .unless(
                    to_first_gap.contains(&total),
                    msg!("learn.tree.stops-early"),
                )
                .unless(values == [total], Usual::ResultDropped);
            judge.case((values, total), expect);
        }
    }
    judge.recursive()
}
