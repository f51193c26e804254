use crate::judge::{Expect, Judge, Signature, Type, Usual, Way};
use crate::shared::trees::{VALUES, all_trees, any_tree, fold, on_tree};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("tree_height", &[VALUES], Type::Number));
    judge.ask(all_trees(5, 1), 60, any_tree, |values| {
        let height = fold(values, &0usize, &|_, left, right| 1 + left.max(right));
        on_tree(values, Expect::value(height))
            .unless_it(Way::HandsOn, 0, msg!("learn.tree.no-level"))
            .suspect_at(height.min(1), Usual::ResultDropped)
            .unless_it(Way::AddsUp, values.len(), msg!("learn.tree.added"))
    });
    judge.recursive()
}
