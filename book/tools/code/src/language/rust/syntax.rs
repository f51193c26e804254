use crate::source::{Part, Role};
use crate::syntax::{Blocks, Syntax};
use tree_sitter::Node;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    // To a bare `rustc` it is a name, and the classic one for this search.
    false_keywords: &[("try", "tri")],
    role,
    receiver,
    has_main: |root| {
        let is_main = |item: &Part| item.role() == Role::Function && item.name() == "main";
        root.has_error() || root.children().iter().any(is_main)
    },
    input: r"\b(?:stdin|from_raw_fd)\b",
    comment: "//",
    blocks: Blocks::Braces,
    modifiers: &["pub", "pub(crate)", "pub(super)"],
    attributes: &["#[derive"],
};

fn role(node: Node) -> Role {
    match node.kind() {
        "function_item" => Role::Function,
        "for_expression" | "while_expression" | "loop_expression" | "closure_expression" => {
            Role::Loop
        }
        "if_expression" => Role::If,
        "call_expression" => Role::Call,
        "return_expression" => Role::Return,
        "break_expression" => Role::Break,
        "assignment_expression" | "compound_assignment_expr" => Role::Assignment,
        "let_declaration" => Role::Declaration,
        "block" => Role::Block,
        "line_comment" | "block_comment" => Role::Comment,
        "string_content" | "escape_sequence" | "char_literal" => Role::Quoted,
        _ => Role::Other,
    }
}

fn receiver(function: Part) -> Option<String> {
    let mut path = String::new();
    for outer in function.around() {
        match outer.kind() {
            "impl_item" => path.insert_str(0, &format!("{}::", outer.text_of("type"))),
            "mod_item" => path.insert_str(0, &format!("{}::", outer.text_of("name"))),
            _ => {}
        }
    }
    let is_method = function.field("parameters")?.mentions("self");
    (!is_method && !path.starts_with("test")).then_some(path)
}
