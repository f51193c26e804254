use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::nodes::{ROOT, all_binary_trees, any_binary_tree, brightest, parts};
use queens_words::msg;
use serde_json::{Value, json};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("lanterns", &[ROOT], Type::Number));
    let small = (0..=4).flat_map(|nodes| all_binary_trees(nodes, &[1, 3]));
    judge.ask(small, 100, any_binary_tree, expect);

    let above = |below, level: usize| json!([level * level % 97, below, []]);
    let tall = (0..60).fold(json!([]), above);
    judge.large_case([&tall], expect(&tall), msg!("learn.lanterns.again"));
    judge.recursive()
}

fn expect(root: &Value) -> Expect {
    let [even, odd] = by_level(root);
    Expect::value(brightest(root)).unless(even.max(odd), msg!("learn.lanterns.by-level"))
}

/// The sums of every other level, with the root's and without it.
fn by_level(tree: &Value) -> [usize; 2] {
    parts(tree).map_or([0, 0], |(value, left, right)| {
        let (left, right) = (by_level(left), by_level(right));
        [value + left[1] + right[1], left[0] + right[0]]
    })
}
