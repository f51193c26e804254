pub fn records(root: Tree) -> usize {
    todo!()
}

pub struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

pub type Tree = Option<Box<Node>>;
