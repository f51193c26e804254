//! What a piece of Rust may print, and which variables it may change. A look at one that is moved or
//! still borrowed does not compile, so these guesses keep that rare.

use super::Walk;
use crate::probes::tree::{self, children};
use tree_sitter::Node;

const READERS: [&str; 14] = [
    "abs",
    "abs_diff",
    "borrow",
    "clone",
    "contains",
    "contains_key",
    "get",
    "is_empty",
    "iter",
    "len",
    "max",
    "min",
    "to_string",
    "to_vec",
];

const CELL_WRITERS: [&str; 2] = ["borrow_mut", "set"];

const SILENT_MACROS: [&str; 5] = ["assert", "assert_eq", "format", "matches", "vec"];
const LOUD_METHODS: [&str; 6] = ["abort", "flush", "spawn", "status", "write", "write_all"];

impl Walk<'_> {
    /// Whether a statement may print before the run next stops.
    pub fn is_loud(&self, statement: Node) -> bool {
        let inner = match statement.kind() {
            "expression_statement" => statement.named_child(0).unwrap_or(statement),
            _ => statement,
        };
        let head = match inner.kind() {
            "if_expression" | "while_expression" => inner.child_by_field_name("condition"),
            "for_expression" | "match_expression" => inner.child_by_field_name("value"),
            "loop_expression" => None,
            _ => Some(inner),
        };
        let is_loud = |node: Node| match node.kind() {
            "macro_invocation" => !SILENT_MACROS.contains(&self.plan.field(node, "macro")),
            _ => {
                let callee = self.plan.field(node, "function");
                let name = tree::words(callee).pop().unwrap_or_default();
                let is_unseen = name == callee
                    && name.starts_with(char::is_lowercase)
                    && !self.own.contains(&name);
                is_unseen || LOUD_METHODS.contains(&name)
            }
        };
        let calls = head.map_or(Vec::new(), |it| {
            tree::all(it, &["call_expression", "macro_invocation"])
        });
        // A buffer prints when it is dropped.
        self.body.contains("BufWriter") || calls.into_iter().any(is_loud)
    }

    /// The positions of the bindings that this may change, and does not move.
    pub fn changed(&self, node: Node) -> Vec<usize> {
        let (mut changed, mut assigned, mut moved) = (Vec::new(), Vec::new(), Vec::new());
        for node in tree::descend(node, &["function_item"]) {
            match node.kind() {
                "assignment_expression" | "compound_assignment_expr" => {
                    let places = node.child_by_field_name("left").map(|it| self.roots(it));
                    moved.retain(|at| !places.iter().flatten().any(|it| it == at));
                    assigned.extend(places.unwrap_or_default());
                }
                "reference_expression" if self.plan.text(node).starts_with("&mut") => {
                    changed.extend(self.roots(node));
                }
                "call_expression" => {
                    let callee = node.child_by_field_name("function").unwrap_or(node);
                    let method = self.plan.field(callee, "field");
                    let receiver = callee.child_by_field_name("value");
                    let receiver = receiver.map(|it| self.roots(it)).unwrap_or_default();
                    if CELL_WRITERS.contains(&method) {
                        // A cell changes through any reference, however long the way to it.
                        let first = tree::all(callee, &["identifier"]).into_iter().next();
                        assigned.extend(first.and_then(|it| self.plan.find(self.plan.text(it))));
                    }
                    if method.starts_with("into") {
                        moved.extend(receiver);
                    } else if !READERS.contains(&method) {
                        changed.extend(receiver);
                    }
                }
                "identifier" | "self" => {
                    let Some(at) = self.plan.find(self.plan.text(node)) else {
                        continue;
                    };
                    let parent = node.parent().map_or("", |it| it.kind());
                    let is_alias = self.plan.bindings[at].is_alias;
                    let is_given =
                        matches!(parent, "arguments" | "let_declaration" | "for_expression");
                    if parent == "token_tree" || (is_given && is_alias) {
                        changed.push(at);
                    } else if is_given && !changed.contains(&at) && !assigned.contains(&at) {
                        moved.push(at);
                    }
                }
                _ => {}
            }
        }
        changed.retain(|at| self.plan.bindings[*at].is_mutable);
        changed.extend(assigned);
        changed.retain(|at| !moved.contains(at));
        changed.sort_unstable();
        changed.dedup();
        changed
    }

    /// Likewise, if the value that it gives does not hold on to them.
    pub fn released(&self, value: Node) -> Vec<usize> {
        match self.borrows(value) || matches!(value.kind(), "closure_expression" | "identifier") {
            true => Vec::new(),
            false => self.changed(value),
        }
    }

    /// Whether its value seems to be, or to hold, a mutable borrow.
    pub fn borrows(&self, value: Node) -> bool {
        let value = match value.kind() {
            "let_condition" => value.child_by_field_name("value").unwrap_or(value),
            _ => value,
        };
        let lends =
            |word: &&str| word.ends_with("_mut") || ["drain", "entry", "lock"].contains(word);
        let text = self.plan.text(value);
        text.starts_with("&mut") || tree::words(text).iter().any(lends)
    }

    /// The variables at the roots of a place such as `self.rows[i]` or `(a, *b)`.
    fn roots(&self, place: Node) -> Vec<usize> {
        let text = self.plan.text(place);
        if let Some(at) = self.plan.find(text) {
            return vec![at];
        }
        let parts = children(place);
        match place.kind() {
            "self" => {
                let own = 0..self.plan.bindings.len();
                own.filter(|&at| self.plan.bindings[at].name.starts_with("self."))
                    .collect()
            }
            "tuple_expression" => parts.into_iter().flat_map(|it| self.roots(it)).collect(),
            "reference_expression" => parts.last().map_or(Vec::new(), |it| self.roots(*it)),
            "call_expression" => Vec::new(),
            _ => parts.first().map_or(Vec::new(), |it| self.roots(*it)),
        }
    }
}
