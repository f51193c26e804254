//! Which code a condition leads into. Its outcome is told by where the run stops next, since a
//! probe round the condition itself would change what Java and Rust let it declare.

use super::tree::{self, children};
use crate::Condition;
use crate::ConditionKind::{Each, For, If, While};
use std::ops::Range;
use tree_sitter::Node;

/// Each may stop the run, or leave the function, in the middle of a condition.
const INTERRUPTIONS: [&str; 6] = [
    "block",
    "closure_expression",
    "lambda_expression",
    "match_expression",
    "switch_expression",
    "try_expression",
];

/// If a stop at this node is at the head of an `if` or a loop: its condition, and the bytes of
/// what runs when that holds.
pub fn at(node: Node, source: &str) -> Option<(Condition, Range<usize>)> {
    let statement = match node.parent()?.kind() {
        // A `while` of Java or C++ stops inside its brackets.
        "parenthesized_expression" | "condition_clause" => node.parent()?.parent()?,
        _ if node.kind() == "expression_statement" => node.named_child(0)?,
        // This one stops inside its body, since it has no condition to speak of.
        _ if matches!(node.kind(), "while_statement" | "do_statement") => return None,
        _ => node,
    };
    let field = |name| statement.child_by_field_name(name);
    let (kind, head, body) = match statement.kind() {
        "if_statement" | "if_expression" => (If, field("condition")?, field("consequence")?),
        "while_statement" | "while_expression" | "do_statement" => {
            (While, field("condition")?, field("body")?)
        }
        "for_statement" => (For, field("condition")?, field("body")?),
        "enhanced_for_statement" | "for_expression" => (Each, field("value")?, field("body")?),
        "for_range_loop" => (Each, field("right")?, field("body")?),
        _ => return None,
    };
    let is_empty = children(body).is_empty()
        && !matches!(
            body.kind(),
            "break_statement" | "continue_statement" | "return_statement"
        );
    // An exception in the condition would lead to a `catch`, and look like a condition that fails.
    let may_catch = tree::ancestors(statement)
        .any(|it| it.kind().starts_with("try_") && it.kind().ends_with("_statement"));
    let mut text = &source[head.byte_range()];
    if matches!(head.kind(), "parenthesized_expression" | "condition_clause") {
        text = text.get(1..text.len() - 1)?;
    }
    let condition = Condition {
        line: node.start_position().row as u32 + 1,
        kind,
        text: Vec::from_iter(text.trim().lines().map(str::trim)).join(" "),
    };
    (!is_empty && !may_catch && tree::all(head, &INTERRUPTIONS).is_empty())
        .then(|| (condition, body.byte_range()))
}
