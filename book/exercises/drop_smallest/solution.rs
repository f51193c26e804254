pub fn drop_smallest(root: Tree) -> Tree {
    let Some(mut root) = root else {
        return None;
    };
    if root.left.is_none() {
        return root.right;
    }
    root.left = drop_smallest(root.left);
    Some(root)
}

pub struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

pub type Tree = Option<Box<Node>>;
