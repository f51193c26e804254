pub fn path_sum(values: &[usize], total: usize) -> bool {
    has_path(&build(values), total as i64)
}

fn has_path(node: &Tree, total: i64) -> bool {
    let Some(node) = node else {
        return false;
    };
    let rest = total - node.value;
    if node.left.is_none() && node.right.is_none() {
        return rest == 0;
    }
    has_path(&node.left, rest) || has_path(&node.right, rest)
}

type Tree = Option<Box<Node>>;

struct Node {
    value: i64,
    left: Tree,
    right: Tree,
}

fn build(values: &[usize]) -> Tree {
    let mut root: Tree = None;
    for &value in values {
        let value = value as i64;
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
