//! A tree is passed as the values of a binary search tree, in the order in which the
//! starter inserts them.

use crate::judge::{Expect, Random, Type};
use queens_boards::evidence::Evidence;
use queens_solvers::pattern;
use queens_words::msg;
use std::collections::BTreeSet;

/// Every shape of tree with at most `nodes` nodes. Its values count up from `least`.
pub fn all_trees(nodes: usize, least: usize) -> Vec<Vec<usize>> {
    let orders = (0..=nodes).flat_map(pattern::permutations);
    let root_first = |order: Vec<usize>| {
        let node = |root, left, right| [vec![root + least], left, right].concat();
        fold(&order, &Vec::new(), &node)
    };
    Vec::from_iter(BTreeSet::from_iter(orders.map(root_first)))
}

/// No two values are equal. Some of these trees are bushy, and some are one long path.
pub fn any_tree(random: &mut Random) -> Vec<usize> {
    let most = random.pick(&[15, 99]);
    let mut values = random.shuffled(0..=most);
    values.truncate(random.number(2..=15));
    match random.number(1..=10) {
        1 => values.sort(),
        2 => values.sort_by(|a, b| b.cmp(a)),
        _ => {}
    }
    values
}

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
