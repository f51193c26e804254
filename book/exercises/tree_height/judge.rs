use crate::judge::{Expect, Judge, Signature, Type, Usual};
use crate::shared::trees::{TREES, VALUES, fold, on_tree};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("tree_height", &[VALUES], Type::Number));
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
