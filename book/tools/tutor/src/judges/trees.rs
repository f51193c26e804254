//! The judges of `trees`. A tree is passed as the values of a binary search
//! tree, in the order in which the starter inserts them.

use super::{Expect, Function, Judge, Type, Usual};
use queens_boards::evidence::Evidence;
use queens_words::msg;

const TREES: [&[usize]; 9] = [
    &[],
    &[5],
    &[5, 2],
    &[5, 8],
    &[5, 2, 8],
    &[5, 2, 4],
    &[5, 2, 8, 1, 4, 7],
    &[1, 2, 6, 4, 3, 5, 9],
    &[6, 7, 3, 2, 5, 4],
];

const VALUES: (&str, Type) = ("values", Type::NUMBERS);

/// `empty` for an empty tree, or else `node` of the root and of what its two subtrees give.
fn fold<T: Clone>(values: &[usize], empty: &T, node: &impl Fn(usize, T, T) -> T) -> T {
    let Some((&root, rest)) = values.split_first() else {
        return empty.clone();
    };
    let (left, right): (Vec<_>, Vec<_>) = rest.iter().partition(|&&value| value < root);
    node(root, fold(&left, empty, node), fold(&right, empty, node))
}

/// Shows the tree beside a wrong answer, since a list does not look like one.
fn on_tree(values: &[usize], expect: Expect) -> Expect {
    let tree = fold(
        values,
        &"-".to_owned(),
        &|root, left, right| match left == "-" && right == "-" {
            true => root.to_string(),
            false => format!("{root}({left}, {right})"),
        },
    );
    let text = match values.len() {
        0 => msg!("learn.tree.empty"),
        1 => msg!("learn.tree.leaf", value = tree),
        _ => msg!("learn.tree.shape", tree = tree),
    };
    expect.showing(move || Evidence::text(text.clone()))
}

pub fn largest_first() -> Judge {
    let mut judge = Judge::new(Function::new("largest_first", &[VALUES], Type::NUMBERS));
    for values in TREES {
        // In `order`, 0 is the left subtree, 1 the node and 2 the right subtree.
        let listed = |order: [usize; 3]| {
            fold(values, &Vec::new(), &|root, left, right| {
                let parts = [left, vec![root], right];
                order.map(|part| parts[part].clone()).concat()
            })
        };
        let expect = on_tree(values, Expect::value(listed([2, 1, 0])))
            .unless(listed([0, 1, 2]), msg!("learn.tree.left-first"))
            .unless(listed([1, 0, 2]), msg!("learn.tree.preorder"))
            .unless(listed([1, 2, 0]), msg!("learn.tree.preorder-mirrored"))
            .unless(listed([0, 2, 1]), msg!("learn.tree.postorder"))
            .unless(listed([2, 0, 1]), msg!("learn.tree.postorder-mirrored"));
        judge.case([values], expect);
    }
    judge.recursive()
}

pub fn tree_height() -> Judge {
    let mut judge = Judge::new(Function::new("tree_height", &[VALUES], Type::Number));
    for values in TREES {
        let height = fold(values, &0usize, &|_, left, right| 1 + left.max(right));
        let expect = on_tree(values, Expect::value(height))
            .unless(0, msg!("learn.tree.no-level"))
            .unless(height.min(1), Usual::ResultDropped)
            .unless(values.len(), msg!("learn.tree.added"));
        judge.case([values], expect);
    }
    judge.recursive()
}

pub fn path_sum() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[VALUES, ("total", Type::Number)];
    let mut judge = Judge::new(Function::new("path_sum", PARAMETERS, Type::Bool));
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
