//! Linked lists and binary trees, as arguments and answers.
//!
//! A node is an array of its value and its links, and a link that leads nowhere is `[]`:
//! `[1, [2, []]]`. In an answer, `null` is a link to a node that has been written already.

use super::Type;
use serde_json::Value;

/// A class that the learner's file declares. Its fields are `value`, and then its links.
#[derive(Debug, PartialEq, Eq)]
pub struct Nodes {
    pub name: &'static str,
    pub links: &'static [&'static str],
}

impl Nodes {
    pub(crate) fn fields(&self) -> impl Iterator<Item = &'static str> {
        ["value"].into_iter().chain(self.links.iter().copied())
    }

    pub(crate) fn accept(&self, value: &Value) -> Option<Value> {
        match value {
            Value::Array(fields) if fields.len() == 1 + self.links.len() => {
                let links = fields[1..].iter().map(|link| self.accept(link));
                let own = [Type::Number.accept(&fields[0])];
                own.into_iter().chain(links).collect()
            }
            Value::Array(fields) if fields.is_empty() => Some(value.clone()),
            Value::Null => Some(Value::Null),
            _ => None,
        }
    }

    /// For a reader of any language: `1 → 2 → ∅`, or `5(2, -)`.
    pub(crate) fn show(&self, value: &Value) -> String {
        let Some(fields) = value.as_array() else {
            return "…".to_owned();
        };
        let is_empty = |link: &Value| link.as_array().is_some_and(Vec::is_empty);
        let child = |link: &Value| match is_empty(link) {
            true => "-".to_owned(),
            false => self.show(link),
        };
        match &fields[..] {
            [] => "∅".to_owned(),
            [own, next] => format!("{own} → {}", self.show(next)),
            [own, links @ ..] if links.iter().all(is_empty) => own.to_string(),
            [own, links @ ..] => {
                let children = Vec::from_iter(links.iter().map(child));
                format!("{own}({})", children.join(", "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::harness::Signature;
    use crate::language::{JAVA, RUST};
    use crate::value::Type;
    use serde_json::json;

    #[test]
    fn nodes_are_shown_alike_in_every_language() {
        let show = |kind, value| RUST.harness.show_answer(kind, &value);
        assert_eq!(show(Type::LINKED_LIST, json!([1, [2, []]])), "1 → 2 → ∅");
        assert_eq!(show(Type::LINKED_LIST, json!([1, null])), "1 → …");
        assert_eq!(show(Type::TREE, json!([5, [], [8, [], []]])), "5(-, 8)");
        assert_eq!(Type::TREE.accept(&json!([5, []])), None);
    }

    #[test]
    fn a_call_to_step_through_builds_its_nodes() {
        let function = Signature::new("f", &[("head", Type::LINKED_LIST)], Type::Number);
        let file = "class A { static int f(ListNode head) { return 0; }
            static class ListNode { int value; ListNode next; ListNode(int a, ListNode b) {} } }";
        assert_eq!(
            JAVA.their_call(&function, &[json!([1, []])], file),
            "A.f(new A.ListNode(1, null))"
        );
    }
}
