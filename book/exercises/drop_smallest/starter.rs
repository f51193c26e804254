pub fn drop_smallest(root: Tree) -> Tree {
    todo!()
}

pub struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

pub type Tree = Option<Box<Node>>;
