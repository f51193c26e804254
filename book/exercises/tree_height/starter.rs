pub fn tree_height(values: &[usize]) -> usize {
    height(&build(values))
}

fn height(node: &Tree) -> usize {
    let Some(node) = node else {
        return 0;
    };
    let left = height(&node.left);
    todo!()
}

type Tree = Option<Box<Node>>;

struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

fn build(values: &[usize]) -> Tree {
    let mut root: Tree = None;
    for &value in values {
        let mut spot = &mut root;
        while let Some(node) = spot {
            spot = if value < node.value {
                &mut node.left
            } else {
                &mut node.right
            };
        }
        let (left, right) = (None, None);
        *spot = Some(Box::new(Node { value, left, right }));
    }
    root
}
