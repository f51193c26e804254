//! A loop stops at its head in each round. What the head assigns is seen at the next stop.

use super::Walk;
use crate::probes::tree::{ancestors, children, fields};
use tree_sitter::Node;

const LOOPS: [&str; 5] = [
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "for_statement",
    "while_statement",
];

impl Walk<'_> {
    pub fn conditional_loop(&mut self, node: Node) -> Option<()> {
        let (condition, body) = (
            node.child_by_field_name("condition")?,
            node.child_by_field_name("body")?,
        );
        let test = children(condition).pop()?;
        // Java knows that `while (true)` does not end, and a declaration is no expression.
        if self.plan.text(test) == "true" || test.kind() == "declaration" {
            let probe = self.stop(node, 0);
            self.body(body, &probe);
            return Some(());
        }
        if node.kind() == "do_statement" {
            self.body(body, "");
        }
        let opening = self.opening(test);
        let effect = self.effect(test);
        if opening.is_some() {
            let probe = self.closing(opening, effect, self.dialect.then);
            self.plan.insert(test.start_byte(), probe + "(");
            self.nested(test);
            self.plan.insert(test.end_byte(), ")");
        }
        if node.kind() == "while_statement" {
            self.body(body, "");
        }
        Some(())
    }

    /// It stops before its start and before each update, so the test belongs to both.
    pub fn counting_loop(&mut self, node: Node, start: usize) -> Option<()> {
        let body = node.child_by_field_name("body")?;
        let [first, other, test, updates] =
            ["init", "initializer", "condition", "update"].map(|it| fields(node, it));
        let saved = self.plan.scoped();
        self.head(start, node, &[first, other, test.clone()].concat());
        let opening = self.opening(node);
        let effect = (updates.iter().chain(&test)).fold(0, |all, &it| all | self.effect(it));
        let mut cursor = node.walk();
        let close = node
            .children(&mut cursor)
            .filter(|it| it.kind() == ")")
            .last()?;
        let (at, then) = updates
            .first()
            .map_or((close.start_byte(), ""), |it| (it.start_byte(), ", "));
        self.plan.insert(at, self.closing(opening, effect, then));
        self.body(body, "");
        // What its start has assigned stays assigned.
        let flags: Vec<bool> = self.plan.bindings.iter().map(|it| it.is_set).collect();
        self.plan.restore(saved);
        (self.plan.bindings.iter_mut().zip(flags)).for_each(|(it, is_set)| it.is_set = is_set);
        Some(())
    }

    /// It stops before its first item, and again at the end of each round.
    pub fn each_loop(&mut self, node: Node, start: usize) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        let (items, body) = (field("value").or(field("right"))?, field("body")?);
        let opening = self.opening(node);
        let edit = self.plan.reserve(start);
        self.nested(items);
        let effect = self.effect(items);
        let saved = self.plan.scoped();
        (self.dialect.declare)(self, node);
        let own = saved.len()..self.plan.bindings.len();
        own.clone()
            .for_each(|at| self.plan.bindings[at].is_set = true);
        let bound = own.fold(0, |all, at| all | self.bit(at));
        self.plan
            .fill(edit, self.closing(opening, effect | bound, "; "));
        // Java refuses a statement after one that always jumps, unless that is in an `if`.
        self.plan.insert(body.start_byte(), "{ if (true) ");
        self.rounds.push((node.id(), bound));
        self.body(body, "");
        self.rounds.pop();
        let probe = self.stop(node, bound);
        self.plan.insert(body.end_byte(), format!(" {probe}}}"));
        self.plan.restore(saved);
        Some(())
    }

    /// A `continue` of a loop over items ends its round, and so stops at its head.
    pub fn next_round(&mut self, jump: Node, start: usize) -> Option<()> {
        let label = |it: Node| children(it).first().map(|it| self.plan.text(*it));
        let is_target = |it: &Node| match label(jump) {
            Some(_) => it
                .parent()
                .is_some_and(|it| it.kind() == "labeled_statement" && label(it) == label(jump)),
            None => LOOPS.contains(&it.kind()),
        };
        let target = ancestors(jump).find(is_target)?;
        let &(_, bound) = self.rounds.iter().find(|it| it.0 == target.id())?;
        let probe = self.stop(target, bound);
        self.plan.insert(start, probe);
        Some(())
    }
}
