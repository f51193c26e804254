pub fn largest_first(values: &[usize]) -> Vec<usize> {
    let mut found = Vec::new();
    collect(&build(values), &mut found);
    found
}

fn collect(node: &Tree, found: &mut Vec<usize>) {
    let Some(node) = node else {
        return;
    };
    found.push(node.value);
    collect(&node.left, found);
    collect(&node.right, found);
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
