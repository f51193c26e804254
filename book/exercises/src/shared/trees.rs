//! A tree is passed as the values of a binary search tree, in the order in which the
//! starter inserts them.

use crate::judge::{Expect, Type};
use queens_boards::evidence::Evidence;
use queens_words::msg;

pub const TREES: [&[usize]; 9] = [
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

pub const VALUES: (&str, Type) = ("values", Type::NUMBERS);

/// `empty` for an empty tree, or else `node` of the root and of what its two subtrees give.
pub fn fold<T: Clone>(values: &[usize], empty: &T, node: &impl Fn(usize, T, T) -> T) -> T {
    let Some((&root, rest)) = values.split_first() else {
        return empty.clone();
    };
    let (left, right): (Vec<_>, Vec<_>) = rest.iter().partition(|&&value| value < root);
    node(root, fold(&left, empty, node), fold(&right, empty, node))
}

/// Shows the tree beside a wrong answer, since a list does not look like one.
pub fn on_tree(values: &[usize], expect: Expect) -> Expect {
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
