pub fn lanterns(root: Tree) -> usize {
    sums(&root).best
}

struct Sums {
    best: usize,
    dark: usize,
}

fn sums(node: &Tree) -> Sums {
    let Some(node) = node else {
        return Sums { best: 0, dark: 0 };
    };
    let left = sums(&node.left);
    let right = sums(&node.right);
    let dark = left.best + right.best;
    let lit = node.value + left.dark + right.dark;
    let best = lit.max(dark);
    Sums { best, dark }
}

pub struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

pub type Tree = Option<Box<Node>>;
