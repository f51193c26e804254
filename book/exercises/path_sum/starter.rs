pub fn path_sum(values: &[usize], total: usize) -> bool {
    has_path(&build(values), total as i64)
}

fn has_path(node: &Tree, total: i64) -> bool {
    todo!()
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
