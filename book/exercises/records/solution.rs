pub fn records(root: Tree) -> usize {
    records_from(&root, 0)
}

fn records_from(node: &Tree, needed: usize) -> usize {
    let Some(node) = node else {
        return 0;
    };
    let own = if node.value >= needed { 1 } else { 0 };
    let below = needed.max(node.value + 1);
    own + records_from(&node.left, below) + records_from(&node.right, below)
}

pub struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

pub type Tree = Option<Box<Node>>;
