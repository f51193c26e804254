use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::nodes::{ROOT, all_binary_trees, any_binary_tree, parts};
use queens_words::msg;
use serde_json::Value;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("records", &[ROOT], Type::Number));
    let small = (0..=3).flat_map(|nodes| all_binary_trees(nodes, &[0, 1, 2]));
    judge.ask(small, 100, any_binary_tree, |root| {
        let counted = |is_record| count(root, &[], is_record);
        Expect::value(counted(|value, above| above.iter().all(|&it| it < value)))
            .unless(
                counted(|value, above| above.last().is_none_or(|&it| it < value)),
                msg!("learn.design.parent-only"),
            )
            .unless(
                counted(|value, above| above.iter().all(|&it| it <= value)),
                msg!("learn.design.tie-counted"),
            )
    });
    judge.recursive()
}

/// `is_record` is given a node's value, and those above it from the root down.
fn count(tree: &Value, above: &[usize], is_record: fn(usize, &[usize]) -> bool) -> usize {
    parts(tree).map_or(0, |(value, left, right)| {
        let path = [above, &[value]].concat();
        let below = count(left, &path, is_record) + count(right, &path, is_record);
        usize::from(is_record(value, above)) + below
    })
}
