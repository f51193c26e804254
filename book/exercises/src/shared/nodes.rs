//! Linked lists and binary trees that are passed as nodes: `[value, next]` and
//! `[value, left, right]`, with `[]` for none.

use super::trees::{any_tree, fold};
use crate::judge::value::{items, number};
use crate::judge::{Expect, Random, Type};
use queens_boards::evidence::Evidence;
use queens_words::msg;
use serde_json::{Value, json};

pub const HEAD: (&str, Type) = ("head", Type::LINKED_LIST);
pub const ROOT: (&str, Type) = ("root", Type::TREE);

pub fn linked(values: &[usize]) -> Value {
    (values.iter().rev()).fold(json!([]), |next, value| json!([value, next]))
}

/// The values of a linked list.
pub fn listed(mut head: &Value) -> Vec<usize> {
    let mut values = Vec::new();
    while let Some(next) = head.get(1) {
        values.push(number(&head[0]));
        head = next;
    }
    values
}

/// A node's value and its two subtrees, or `None` for the empty tree.
pub fn parts(tree: &Value) -> Option<(usize, &Value, &Value)> {
    Some((number(tree.get(0)?), &tree[1], &tree[2]))
}

/// What inserting these values in order makes.
pub fn search_tree(values: &[usize]) -> Value {
    fold(values, &json!([]), &|value, left, right| {
        json!([value, left, right])
    })
}

/// Every tree of this many nodes and these values.
pub fn all_binary_trees(nodes: usize, values: &[usize]) -> Vec<Value> {
    let mut trees = Vec::from_iter((nodes == 0).then(|| json!([])));
    for on_left in 0..nodes {
        for left in all_binary_trees(on_left, values) {
            for right in all_binary_trees(nodes - 1 - on_left, values) {
                trees.extend(values.iter().map(|value| json!([value, left, right])));
            }
        }
    }
    trees
}

/// Its values are in no order. In some of these trees many are equal, and in others few.
pub fn any_binary_tree(random: &mut Random) -> Value {
    let (shape, most) = (any_tree(random), random.pick(&[5, 99]));
    let values = random.list(100..=100, 0..=most);
    fold(&shape, &json!([]), &|place, left, right| {
        json!([values[place], left, right])
    })
}

pub fn expect_list(values: &[usize]) -> Expect {
    expect_nodes(linked(values))
}

/// Exactly these nodes. An answer that reaches a node twice is told so.
pub fn expect_nodes(right: Value) -> Expect {
    fn has_repeat(nodes: &Value) -> bool {
        nodes.is_null() || items(nodes).any(has_repeat)
    }
    Expect::custom(right.clone(), move |answer| match has_repeat(answer) {
        true => Some(Evidence::text(msg!("learn.nodes.repeat"))),
        false => (*answer != right).then(Evidence::default),
    })
}

/// The largest sum of a tree's values that takes no node together with a child.
pub fn brightest(tree: &Value) -> usize {
    /// With the root taken, and without it.
    fn sums(tree: &Value) -> [usize; 2] {
        parts(tree).map_or([0, 0], |(value, left, right)| {
            let ([a, b], [c, d]) = (sums(left), sums(right));
            [value + b + d, a.max(b) + c.max(d)]
        })
    }
    let [with, without] = sums(tree);
    with.max(without)
}
