//! Recursion that changes a structure. Each function returns the first node of
//! what it has made, and its caller stores that in a link.

// `try_join` makes this mistake on purpose.
#![allow(unused_assignments)]
// A base case is written out, as in the other three languages.
#![allow(clippy::question_mark)]

#[macro_use]
mod common;

struct ListNode {
    value: usize,
    next: List,
}

type List = Option<Box<ListNode>>;

/// Meant to put `other` at the end of the list, but changes only its own `head`.
fn try_join<'a>(mut head: &'a List, other: &'a List) {
    if let Some(node) = head {
        try_join(&node.next, other);
    } else {
        head = other;
    }
}

/// The list of `head`'s nodes, then `other`'s.
fn join(head: List, other: List) -> List {
    let Some(mut head) = head else {
        return other;
    };
    head.next = join(head.next, other);
    Some(head)
}

/// One sorted list of all the nodes of two sorted lists.
fn merge(a: List, b: List) -> List {
    match (a, b) {
        (None, b) => b,
        (a, None) => a,
        (Some(mut a), Some(b)) if a.value <= b.value => {
            a.next = merge(a.next, Some(b));
            Some(a)
        }
        (a, Some(mut b)) => {
            b.next = merge(a, b.next);
            Some(b)
        }
    }
}

/// The same nodes in the opposite order.
fn reverse(head: List) -> List {
    let Some(mut head) = head else {
        return None;
    };
    let new_head = reverse(head.next);
    head.next = None;
    join(new_head, Some(head))
}

/// `head`'s nodes in the opposite order, then `done`'s.
fn reverse_onto(head: List, done: List) -> List {
    let Some(mut head) = head else {
        return done;
    };
    let rest = head.next;
    head.next = done;
    reverse_onto(rest, Some(head))
}

struct Node {
    value: usize,
    left: Tree,
    right: Tree,
}

type Tree = Option<Box<Node>>;

/// The search tree of `node`'s values and `value`.
fn insert(node: Tree, value: usize) -> Tree {
    let Some(mut node) = node else {
        return leaf(value);
    };
    if value < node.value {
        node.left = insert(node.left, value);
    } else if value > node.value {
        node.right = insert(node.right, value);
    }
    Some(node)
}

fn leaf(value: usize) -> Tree {
    let (left, right) = (None, None);
    Some(Box::new(Node { value, left, right }))
}

fn sample() -> Tree {
    let node = |value, left, right| Some(Box::new(Node { value, left, right }));
    node(5, node(2, leaf(1), leaf(4)), node(8, leaf(7), None))
}

fn chain(values: &[usize]) -> List {
    let mut next = None;
    for &value in values.iter().rev() {
        next = Some(Box::new(ListNode { value, next }));
    }
    next
}

fn list_text(head: &List) -> String {
    match head {
        None => String::new(),
        Some(head) if head.next.is_none() => head.value.to_string(),
        Some(head) => format!("{} -> {}", head.value, list_text(&head.next)),
    }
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
    let (head, other) = (chain(&[1, 2]), chain(&[3, 4]));
    try_join(&head, &other);
    say!("Link lost: {}", "没接上：{}", list_text(&head));
    let joined = join(head, other);
    say!("Joined:    {}", "连接后：{}", list_text(&joined));
    let merged = merge(chain(&[2, 5]), chain(&[1, 7]));
    say!("Merged:    {}", "合并后：{}", list_text(&merged));
    let reversed = list_text(&reverse(chain(&[1, 2, 3])));
    assert_eq!(reversed, list_text(&reverse_onto(chain(&[1, 2, 3]), None)));
    say!("Reversed:  {reversed}", "反转后：{reversed}");
    let tree = insert(sample(), 3);
    say!("Inserted:  {}", "插入后：{}", tree_text(&tree));
}
