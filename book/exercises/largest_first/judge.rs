use crate::judge::{Expect, Judge, Signature, Type, Way};
use crate::shared::trees::{VALUES, all_trees, any_tree, fold, on_tree};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("largest_first", &[VALUES], Type::NUMBERS));
    judge.ask(all_trees(5, 1), 60, any_tree, |values| {
        // In `order`, 0 is the left subtree, 1 the node and 2 the right subtree.
        let listed = |order: [usize; 3]| {
            fold(values, &Vec::new(), &|root, left, right| {
                let parts = [left, vec![root], right];
                order.map(|part| parts[part].clone()).concat()
            })
        };
        on_tree(values, Expect::value(listed([2, 1, 0])))
            .unless_it(
                Way::ListsInOrder,
                listed([0, 1, 2]),
                msg!("learn.tree.left-first"),
            )
            .unless_it(
                Way::ListsInOrder,
                listed([1, 0, 2]),
                msg!("learn.tree.preorder"),
            )
            .unless_it(
                Way::ListsInOrder,
                listed([1, 2, 0]),
                msg!("learn.tree.preorder-mirrored"),
            )
            .unless_it(
                Way::ListsInOrder,
                listed([0, 2, 1]),
                msg!("learn.tree.postorder"),
            )
            .unless_it(
                Way::ListsInOrder,
                listed([2, 0, 1]),
                msg!("learn.tree.postorder-mirrored"),
            )
    });
    judge.recursive()
}
