use crate::source::{Part, Role};
use crate::syntax::{Blocks, Syntax};
use tree_sitter::Node;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_java::LANGUAGE.into(),
    false_keywords: &[],
    role,
    receiver,
    has_main: |root| root.has_error() || root.all(Role::Function).any(|it| it.name() == "main"),
    input: r"\b(?:System|FileDescriptor)\s*\.\s*(?:in|console)\b|\breadln\b|\bSystem\.\*;(?s:.*)\bin\b",
    comment: "//",
    blocks: Blocks::Braces,
    modifiers: &["public", "private", "static", "final"],
    attributes: &["@"],
};

fn role(node: Node) -> Role {
    let is_named = |it: Node| ["variable_declarator", "assignment_expression"].contains(&it.kind());
    match node.kind() {
        "method_declaration" | "constructor_declaration" => Role::Function,
        "lambda_expression" if node.parent().is_some_and(is_named) => Role::Function,
        "for_statement"
        | "enhanced_for_statement"
        | "while_statement"
        | "do_statement"
        | "lambda_expression" => Role::Loop,
        "if_statement" => Role::If,
        "method_invocation" => Role::Call,
        "return_statement" => Role::Return,
        "break_statement" => Role::Break,
        "assignment_expression" | "update_expression" => Role::Assignment,
        "local_variable_declaration" => Role::Declaration,
        "block" => Role::Block,
        "line_comment" | "block_comment" => Role::Comment,
        "string_fragment"
        | "multiline_string_fragment"
        | "escape_sequence"
        | "character_literal" => Role::Quoted,
        _ => Role::Other,
    }
}

fn receiver(function: Part) -> Option<String> {
    let classes = function.around().filter_map(|it| it.field("name"));
    let mut classes: Vec<String> = classes.map(Part::text).collect();
    classes.reverse();
    if classes.is_empty() {
        classes.push(super::compact::CLASS.to_owned());
    }
    let owner = classes.join(".");
    let is_static = |it: &Part| it.kind() == "modifiers" && it.mentions("static");
    match function.children().iter().any(is_static) {
        _ if function.kind() != "method_declaration" => None,
        true => Some(format!("{owner}.")),
        false => Some(format!("new {owner}().")),
    }
}
