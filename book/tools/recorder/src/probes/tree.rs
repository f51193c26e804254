//! Small helpers for tree-sitter's trees.

use tree_sitter::Node;

/// The named children, without comments.
pub fn children(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    let children = node.named_children(&mut cursor);
    children
        .filter(|it| !it.kind().ends_with("comment"))
        .collect()
}

/// The children that are in one field.
pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    let mut cursor = node.walk();
    node.children_by_field_name(name, &mut cursor).collect()
}

/// The node and all below it, in the order of the source, but not below those that are `closed`.
pub fn descend<'t>(node: Node<'t>, closed: &[&str]) -> Vec<Node<'t>> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        if !closed.contains(&node.kind()) {
            waiting.extend(children(node).into_iter().rev());
        }
    }
    found
}

/// The nodes of these kinds, at any depth.
pub fn all<'t>(node: Node<'t>, kinds: &[&str]) -> Vec<Node<'t>> {
    let mut found = descend(node, &[]);
    found.retain(|it| kinds.contains(&it.kind()));
    found
}

/// The outermost nodes of these kinds.
pub fn outermost<'t>(node: Node<'t>, kinds: &[&str]) -> Vec<Node<'t>> {
    let mut found = descend(node, kinds);
    found.retain(|it| kinds.contains(&it.kind()));
    found
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The names, numbers and keywords of a text.
pub fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|letter: char| !(letter.is_alphanumeric() || letter == '_'));
    parts.filter(|word| !word.is_empty()).collect()
}
