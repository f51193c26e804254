use crate::judge::{Judge, Random, Signature, Type, Way};
use crate::shared::nodes::{ROOT, expect_nodes, parts, search_tree};
use crate::shared::trees::{all_trees, any_tree};
use queens_words::msg;
use serde_json::{Value, json};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("drop_smallest", &[ROOT], Type::TREE));
    let small = all_trees(5, 1).into_iter().map(|it| search_tree(&it));
    let any = |random: &mut Random| search_tree(&any_tree(random));
    judge.ask(small, 40, any, |root| {
        let right = replace_smallest(root, Value::clone);
        let is_root = parts(root).is_some_and(|(_, left, _)| parts(left).is_none());
        let unstored = if is_root { &right } else { root }.clone();
        let pruned = replace_smallest(root, |_| json!([]));
        expect_nodes(right)
            .unless_it(Way::ReplacesNode, unstored, msg!("learn.nodes.not-stored"))
            .unless(pruned, msg!("learn.nodes.subtree-lost"))
    });
    judge.recursive()
}

/// `heir` is given the smallest node's right subtree, and says what takes that node's place.
fn replace_smallest(tree: &Value, heir: fn(&Value) -> Value) -> Value {
    match parts(tree) {
        None => tree.clone(),
        Some((_, left, right)) if parts(left).is_none() => heir(right),
        Some((value, left, right)) => json!([value, replace_smallest(left, heir), right]),
    }
}
