//! Where the result of a call is used. A function may run off its end without returning a value,
//! and C allows that so long as nothing uses the value.

use crate::probes::plan::Plan;
use crate::probes::tree;
use std::collections::BTreeMap;
use tree_sitter::Node;

/// Of several calls of one function on one line, the least counts, so nothing is blamed in doubt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Dropped,
    /// By `return`, and so used if the caller's result is.
    PassedOn,
    Used,
}

/// The C++ of `use_of`, which says what a line does with the result of a function.
pub fn table(plan: &Plan, root: Node) -> String {
    let mut uses = BTreeMap::new();
    for call in tree::all(root, &["call_expression"]) {
        let callee = plan.field(call, "function").split('<').next();
        let name = tree::words(callee.unwrap_or_default()).pop();
        let functions = plan.functions.iter().enumerate();
        for (function, _) in functions.filter(|(_, it)| Some(&it.name[..]) == name) {
            let used = use_of(plan, call);
            let known = uses.entry((line_of(call), function)).or_insert(used);
            *known = used.min(*known);
        }
    }
    let case = |((line, function), used): ((usize, usize), Use)| match used {
        Use::Dropped => String::new(),
        Use::PassedOn => {
            format!("if (line == {line} && function == {function}) return PASSED_ON; ")
        }
        Use::Used => format!("if (line == {line} && function == {function}) return USED; "),
    };
    let cases: String = uses.into_iter().map(case).collect();
    format!(
        "enum Use {{ DROPPED, PASSED_ON, USED }}; inline Use use_of(int line, int function) {{ {cases}return DROPPED; }}"
    )
}

fn use_of(plan: &Plan, value: Node) -> Use {
    let Some(parent) = value.parent() else {
        return Use::Dropped;
    };
    let is = |field| parent.child_by_field_name(field) == Some(value);
    let is_logical = matches!(plan.field(parent, "operator"), "&&" | "||" | "and" | "or");
    match parent.kind() {
        "expression_statement" | "ERROR" => Use::Dropped,
        "return_statement" => Use::PassedOn,
        "for_statement" if !is("condition") => Use::Dropped,
        "comma_expression" if is("left") => Use::Dropped,
        "cast_expression" if plan.field(parent, "type") == "void" => Use::Dropped,
        "comma_expression" | "parenthesized_expression" => use_of(plan, parent),
        "conditional_expression" if !is("condition") => use_of(plan, parent),
        "binary_expression" if is_logical && is("right") => use_of(plan, parent),
        _ => Use::Used,
    }
}

/// That of the stop before it.
fn line_of(call: Node) -> usize {
    let is_statement = |it: &Node| {
        it.kind().ends_with("_statement") || matches!(it.kind(), "declaration" | "for_range_loop")
    };
    let statement = tree::ancestors(call).find(is_statement).unwrap_or(call);
    let test = statement.child_by_field_name("condition");
    let test = test.filter(|_| matches!(statement.kind(), "while_statement" | "do_statement"));
    test.unwrap_or(statement).start_position().row + 1
}
