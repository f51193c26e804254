//! What a piece of Java or C++ may change.

use super::Walk;
use crate::probes::tree;
use tree_sitter::Node;

/// A bit for each variable that is assigned, by its number modulo 30, [`ANYTHING`] and [`LOUD`].
pub type Effect = u32;

/// Some object may change, whoever holds it.
const ANYTHING: Effect = 1 << 30;
/// It may print.
const LOUD: Effect = 1 << 31;
pub const ALL: Effect = Effect::MAX;

const HARMLESS: &str = "abs at back begin charAt contains containsKey count empty end equals fabs find front \
    get isEmpty length max min print printf println putchar puts size top";

const SILENT: &str = "abs at back begin clear count emplace_back empty end erase fabs find front insert \
    length max min pop pop_back push push_back size substr swap top";

impl Walk<'_> {
    pub fn bit(&self, position: usize) -> Effect {
        1 << (self.plan.bindings[position].variable % 30)
    }

    /// Also notes which variables have a value after it.
    pub fn effect(&mut self, code: Node) -> Effect {
        let mut effect = 0;
        for node in tree::descend(code, self.dialect.nested.0) {
            if self.is_loud(node) {
                effect |= LOUD;
            }
            match node.kind() {
                "assignment_expression" | "update_expression" => {
                    let place = node.named_child(0).map_or("", |it| self.plan.text(it));
                    match self.plan.find(place) {
                        Some(at) if !self.plan.bindings[at].is_alias => effect |= self.bit(at),
                        _ => effect |= ANYTHING,
                    }
                    // Java insists on being sure, so the assignment must not be one that may be skipped.
                    let parent = node.parent().filter(|_| node != code);
                    if parent.is_none_or(|it| it == code && it.kind() == "expression_statement") {
                        effect |= self.assign(place);
                    }
                }
                "call_expression" | "method_invocation" if !self.is_harmless(node) => {
                    effect |= ANYTHING
                }
                "binary_expression" if self.is_stream(node) => effect |= ANYTHING,
                // C++ has too many ways to give a variable its first value.
                "identifier" if self.dialect.holds_arguments => {
                    let is_declared = node
                        .parent()
                        .is_some_and(|it| it.kind().contains("declara"));
                    if !is_declared {
                        effect |= self.assign(self.plan.text(node));
                    }
                }
                _ => {}
            }
        }
        effect
    }

    fn assign(&mut self, name: &str) -> Effect {
        match self.plan.find(name) {
            Some(at) if !self.plan.bindings[at].is_set => {
                self.plan.bindings[at].is_set = true;
                self.bit(at)
            }
            _ => 0,
        }
    }

    /// The program's own functions report for themselves what they change.
    fn is_harmless(&self, call: Node) -> bool {
        let (name, has_receiver) = self.callee(call);
        (!has_receiver && self.own.contains(&name))
            || HARMLESS.split_whitespace().any(|it| it == name)
    }

    fn is_loud(&self, node: Node) -> bool {
        match node.kind() {
            "call_expression" => {
                let (name, has_receiver) = self.callee(node);
                let is_own = !has_receiver && self.own.contains(&name);
                !is_own && !SILENT.split_whitespace().any(|it| it == name)
            }
            // As `cout << n`, and not as `1 << n`.
            "binary_expression" => {
                let is_number = self.plan.field(node, "left").starts_with(char::is_numeric);
                self.plan.field(node, "operator") == "<<" && !is_number
            }
            // A name on its own is a macro.
            "identifier" => node
                .parent()
                .is_some_and(|it| it.kind() == "expression_statement"),
            _ => node.kind() == "delete_expression",
        }
    }

    /// As `cin >> n`, and not as `bits >> 1`.
    fn is_stream(&self, operation: Node) -> bool {
        let is_statement = operation
            .parent()
            .is_some_and(|it| it.kind() == "expression_statement");
        self.plan.field(operation, "operator") == ">>"
            && (is_statement || self.plan.field(operation, "left").contains("in"))
    }

    fn callee(&self, call: Node) -> (&str, bool) {
        let (name, receiver) = match call.child_by_field_name("function") {
            Some(it) if it.kind() == "field_expression" => (
                self.plan.field(it, "field"),
                self.plan.field(it, "argument"),
            ),
            Some(it) => (self.plan.text(it), ""),
            None => (
                self.plan.field(call, "name"),
                self.plan.field(call, "object"),
            ),
        };
        let name = name.split('<').next().and_then(|it| it.rsplit(':').next());
        (name.unwrap_or_default(), !matches!(receiver, "" | "this"))
    }

    pub fn calls_own(&self, node: Node) -> bool {
        let calls = tree::all(node, &["call_expression", "method_invocation"]);
        calls
            .into_iter()
            .any(|call| self.own.contains(&self.callee(call).0))
    }
}
