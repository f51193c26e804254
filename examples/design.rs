//! Three problems whose first promise is too weak, and the stronger one for
//! each: pass more down, return more up, and name the subproblem.

#[macro_use]
mod common;

struct Node {
    value: i64,
    left: Tree,
    right: Tree,
}

type Tree = Option<Box<Node>>;

/// Whether this is a search tree whose values all lie strictly between `low` and `high`.
fn within(node: &Tree, low: i64, high: i64) -> bool {
    let Some(node) = node else {
        return true;
    };
    if node.value <= low || node.value >= high {
        return false;
    }
    within(&node.left, low, node.value) && within(&node.right, node.value, high)
}

fn is_search_tree(root: &Tree) -> bool {
    within(root, i64::MIN, i64::MAX)
}

struct Sizes {
    height: usize,
    diameter: usize,
}

/// The tree's number of levels, and the number of links in its longest path.
fn measure(node: &Tree) -> Sizes {
    let Some(node) = node else {
        let (height, diameter) = (0, 0);
        return Sizes { height, diameter };
    };
    let left = measure(&node.left);
    let right = measure(&node.right);
    let through = left.height + right.height;
    let height = 1 + left.height.max(right.height);
    let diameter = through.max(left.diameter).max(right.diameter);
    Sizes { height, diameter }
}

/// The tree whose inorder is `mid` from `low` up to `high`, and whose preorder starts at `first`.
fn build(pre: &[i64], mid: &[i64], first: usize, low: usize, high: usize) -> Tree {
    if low == high {
        return None;
    }
    let value = pre[first];
    let split = slot_of(mid, value);
    let on_left = split - low;
    let left = build(pre, mid, first + 1, low, split);
    let right = build(pre, mid, first + 1 + on_left, split + 1, high);
    Some(Box::new(Node { value, left, right }))
}

fn slot_of(items: &[i64], value: i64) -> usize {
    items.iter().take_while(|&&item| item != value).count()
}

/// Every node is on the proper side of its parent, but 6 is to the left of 5.
fn impostor() -> Tree {
    let node = |value, left, right| Some(Box::new(Node { value, left, right }));
    let left = node(2, node(1, None, None), node(6, None, None));
    node(5, left, node(8, None, None))
}

/// Its longest path misses the root.
fn lopsided() -> Tree {
    let node = |value, left, right| Some(Box::new(Node { value, left, right }));
    let left = node(2, node(1, None, None), None);
    let right = node(6, None, node(7, None, None));
    node(8, node(4, left, right), None)
}

/// A node's subtrees follow it in brackets, with `-` for an empty one.
fn tree_text(node: &Tree) -> String {
    match node {
        None => "-".to_owned(),
        Some(node) if node.left.is_none() && node.right.is_none() => node.value.to_string(),
        Some(node) => {
            let (left, right) = (tree_text(&node.left), tree_text(&node.right));
            format!("{}({left}, {right})", node.value)
        }
    }
}

fn main() {
    common::no_size();
    let built = build(&[5, 2, 1, 4, 8, 7], &[1, 2, 4, 5, 7, 8], 0, 0, 6);
    for tree in [impostor(), lopsided(), built] {
        println!("{}", tree_text(&tree));
        match is_search_tree(&tree) {
            true => say!("  a search tree", "  是二叉搜索树"),
            false => say!("  not a search tree", "  不是二叉搜索树"),
        }
        let Sizes { height, diameter } = measure(&tree);
        say!(
            "  height {height}, diameter {diameter}",
            "  高度 {height}，直径 {diameter}"
        );
    }
}
