//! Rust's blocks and expressions: a stop before each statement, and a look after it.

use super::{Q, Walk};
use crate::Detail;
use crate::probes::plan;
use crate::probes::tree::{self, children};
use tree_sitter::Node;

const LOOPS: [&str; 3] = ["for_expression", "while_expression", "loop_expression"];
const JUMPS: [&str; 3] = [
    "return_expression",
    "break_expression",
    "continue_expression",
];
const ASSIGNMENTS: [&str; 2] = ["assignment_expression", "compound_assignment_expr"];

/// What [`Walk::expression`] has to do something about.
const NOTABLE: [&str; 9] = [
    "block",
    "closure_expression",
    "const_block",
    "for_expression",
    "if_expression",
    "loop_expression",
    "match_expression",
    "return_expression",
    "while_expression",
];

impl<'a> Walk<'a> {
    /// A block, or the expression of an arm or a closure. It starts with a look at what
    /// `patterns` bind and `head` has changed.
    pub fn branch(&mut self, body: Node, head: Node, patterns: &[Node]) {
        let saved = self.plan.scoped();
        self.branch_in_scope(body, head, patterns);
        self.plan.restore(saved);
    }

    fn branch_in_scope(&mut self, body: Node, head: Node, patterns: &[Node]) {
        let mut shown = match head == body {
            true => Vec::new(),
            false => self.released(head),
        };
        for &pattern in patterns {
            shown.extend(self.bind(pattern, (head != body).then_some(head)));
        }
        let is_block = body.kind() == "block" && self.plan.text(body).starts_with('{');
        let start = body.start_byte() + usize::from(is_block);
        if !is_block {
            self.plan.insert(start, "{ ");
        }
        if self.plan.detail == Detail::Lines {
            self.look(start, shown);
        }
        match body.kind() {
            "block" => self.statements(body),
            _ => self.statement(start, body, true),
        }
        if !is_block {
            self.plan.insert(body.end_byte(), " }");
        }
    }

    fn statements(&mut self, block: Node) {
        let mut statements = children(block);
        statements.retain(|it| !matches!(it.kind(), "label" | "empty_statement"));
        statements.iter().for_each(|&item| self.declare(item));
        let mut attribute = None;
        for (at, &statement) in statements.iter().enumerate() {
            let kind = statement.kind();
            if kind == "attribute_item" {
                attribute.get_or_insert(statement.start_byte());
                continue;
            }
            let start = attribute.take().unwrap_or(statement.start_byte());
            if kind.ends_with("_item") || matches!(kind, "use_declaration" | "macro_definition") {
                self.item(statement);
            } else {
                self.statement(start, statement, at + 1 == statements.len());
            }
        }
    }

    fn statement(&mut self, start: usize, statement: Node, is_last: bool) {
        let inner = match statement.kind() {
            "expression_statement" => statement.named_child(0).unwrap_or(statement),
            _ => statement,
        };
        let (kind, mut end) = (inner.kind(), statement.end_byte());
        let source = inner.child_by_field_name("value");
        // The other loops stop inside, at the start of each round.
        if !LOOPS[1..].contains(&kind) {
            self.stop(start, statement);
        }
        self.expression(inner);
        let mut shown = match kind {
            "let_declaration" => source.map_or(Vec::new(), |value| self.released(value)),
            _ => self.changed(inner),
        };
        if kind == "let_declaration" {
            let pattern = inner.child_by_field_name("pattern").unwrap_or(inner);
            for at in self.bind(pattern, source) {
                self.plan.bindings[at].is_set = source.is_some();
                shown.push(at);
            }
        } else if kind == "assignment_expression" {
            let assigned = self.plan.find(self.plan.field(inner, "left"));
            assigned.inspect(|&at| self.plan.bindings[at].is_set = true);
        }
        // The semicolon after a macro is a statement of its own.
        let semicolon = statement.next_sibling().filter(|it| {
            self.plan.text(*it) == ";" && statement.parent().is_some_and(|it| it.kind() == "block")
        });
        end = semicolon.map_or(end, |it| it.end_byte());
        let is_value = is_last && !self.plan.source[..end].ends_with(';');
        let holder = statement.parent().and_then(|block| block.parent());
        let ends_a_round = holder.is_some_and(|it| {
            LOOPS.contains(&it.kind()) && it.child_by_field_name("body") == statement.parent()
        });
        let is_unit = LOOPS[..2].contains(&kind) || ASSIGNMENTS.contains(&kind) || ends_a_round;
        if self.plan.detail == Detail::Lines && !JUMPS.contains(&kind) && (is_unit || !is_value) {
            self.plan.insert(end, if is_value { "; " } else { " " });
            self.look(end, shown);
        }
    }

    fn expression(&mut self, expression: Node) {
        for node in tree::outermost(expression, &NOTABLE) {
            self.notable(node);
        }
    }

    fn notable(&mut self, node: Node) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "block" => {
                let saved = self.plan.scoped();
                self.statements(node);
                self.plan.restore(saved);
            }
            "if_expression" => {
                let condition = field("condition")?;
                self.expression(condition);
                self.branch(field("consequence")?, condition, &patterns(condition));
                let other = *children(field("alternative")?).first()?;
                self.branch(other, condition, &[]);
            }
            // It becomes a `loop` round an `if`, since a stop cannot go into `while let`.
            "while_expression" => {
                let (condition, body) = (field("condition")?, field("body")?);
                let mut cursor = node.walk();
                let keyword = node.children(&mut cursor).find(|it| it.kind() == "while")?;
                let stop = self.probe(node);
                self.plan
                    .replace(keyword.byte_range(), format!("loop {{ {stop}if"));
                self.expression(condition);
                self.branch(body, condition, &patterns(condition));
                self.plan.insert(body.end_byte(), " else { break } }");
            }
            "for_expression" => {
                let (items, pattern) = (field("value")?, field("pattern")?);
                self.plan
                    .insert(items.start_byte(), format!("{Q}::rounds("));
                self.expression(items);
                // The loop's variables stay in sight from one round to the next.
                let saved = self.plan.scoped();
                self.bind(pattern, Some(items));
                let stop = self.probe(node);
                self.plan
                    .insert(items.end_byte(), format!(", || {{ {stop}}})"));
                // Bound again in the same block, they are the same variables.
                self.branch_in_scope(field("body")?, items, &[pattern]);
                self.plan.restore(saved);
            }
            "loop_expression" => {
                self.stop(field("body")?.start_byte() + 1, node);
                self.branch(field("body")?, field("body")?, &[]);
            }
            "match_expression" => {
                self.expression(field("value")?);
                for arm in children(field("body")?) {
                    let [pattern, body] =
                        ["pattern", "value"].map(|it| arm.child_by_field_name(it));
                    if let (Some(pattern), Some(body)) = (pattern, body) {
                        let bound = pattern
                            .named_child(0)
                            .filter(|it| Some(*it) != pattern.child_by_field_name("condition"));
                        self.branch(body, field("value")?, bound.as_slice());
                    }
                }
            }
            "return_expression" => {
                let value = *children(node).first()?;
                self.returning(value, |walk| walk.expression(value));
            }
            "closure_expression" => self.closure(node, field("body")?, field("parameters")?),
            _ => {}
        }
        Some(())
    }

    fn stop(&mut self, at: usize, node: Node) {
        let probe = self.probe(node);
        self.plan.insert(at, probe);
    }

    fn probe(&mut self, node: Node) -> String {
        if self.plan.detail != Detail::Lines {
            return String::new();
        }
        let (function, site) = (self.plan.current.0, self.plan.site(node));
        let (line, is_loud) = (plan::line(node), self.is_loud(node));
        format!("{Q}::line({function}, {site}, {line}, {is_loud}); ")
    }

    /// Declares what a pattern binds, and gives their positions.
    fn bind(&mut self, pattern: Node, value: Option<Node>) -> Vec<usize> {
        let is_alias = value.is_some_and(|value| self.borrows(value));
        let declared = pattern.parent().filter(|it| it.kind() == "let_declaration");
        let head = &self.plan.source[declared.unwrap_or(pattern).start_byte()..pattern.end_byte()];
        let is_cell = value.is_some_and(|value| self.plan.text(value).contains("Cell"));
        let is_mutable =
            is_alias || is_cell || value.is_none() || tree::words(head).contains(&"mut");
        let start = self.plan.bindings.len();
        for name in self.names(pattern) {
            let is_lent = self.is_lent(name);
            let binding = self.plan.local(name);
            (binding.is_alias, binding.is_lent, binding.is_mutable) =
                (is_alias, is_lent, is_mutable);
        }
        (start..self.plan.bindings.len()).collect()
    }

    /// A name with a capital is a variant or a constant. One such as `_row` is a variable like
    /// any other: that it is never used may be the very mistake.
    pub fn names(&self, pattern: Node) -> Vec<&'a str> {
        let kinds = [
            "identifier",
            "shorthand_field_identifier",
            "scoped_identifier",
        ];
        let nodes = tree::outermost(pattern, &kinds).into_iter();
        let names = nodes.map(|it| self.plan.text(it));
        let is_alone = pattern.kind() == "identifier"
            && pattern
                .parent()
                .is_some_and(|it| it.kind() != "match_pattern");
        let is_variable = |name: &&str| is_alone || !name.starts_with(char::is_uppercase);
        names
            .filter(|name| *name != "_" && !name.contains(':'))
            .filter(is_variable)
            .collect()
    }

    pub fn calls_own(&self, node: Node) -> bool {
        let calls = tree::all(node, &["call_expression"]).into_iter();
        let callees = calls.filter_map(|call| tree::words(self.plan.field(call, "function")).pop());
        callees.into_iter().any(|name| self.own.contains(&name))
    }
}

/// Those of `if let` and `while let`.
fn patterns(condition: Node) -> Vec<Node> {
    let lets = tree::outermost(condition, &["let_condition", "block"]).into_iter();
    lets.filter_map(|it| it.child_by_field_name("pattern"))
        .collect()
}
