use crate::source::{Part, Role};
use crate::syntax::{Blocks, Syntax};
use tree_sitter::Node;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_python::LANGUAGE.into(),
    false_keywords: &[],
    role,
    receiver,
    has_main: |root| {
        let has_functions = root.all(Role::Function).next().is_some();
        root.has_error() || !has_functions || !root.children().into_iter().all(only_defines)
    },
    // `input` is also a common name for a parameter.
    input: r"\binput\s*\(|(?:=|\biter\()\s*input\s*(?:[,;]|$)|\b(?:_*stdin_*|fileinput)\b|(?:open|\bos\.read)\(\s*0",
    comment: "#",
    blocks: Blocks::Indentation,
    modifiers: &[],
    attributes: &["@"],
};

fn role(node: Node) -> Role {
    let is = |node: Option<Node>, kind| node.is_some_and(|it| it.kind() == kind);
    match node.kind() {
        "function_definition" => Role::Function,
        "lambda" if node.is_named() && is(node.parent(), "assignment") => Role::Function,
        "for_statement" | "while_statement" | "generator_expression" => Role::Loop,
        "if_statement" => Role::If,
        "call" => Role::Call,
        "return_statement" => Role::Return,
        "break_statement" => Role::Break,
        "assignment" | "augmented_assignment" => Role::Assignment,
        "block" => Role::Block,
        "comment" => Role::Comment,
        // A docstring.
        "expression_statement" if node.child_count() == 1 && is(node.child(0), "string") => {
            Role::Comment
        }
        "string_content" => Role::Quoted,
        _ => Role::Other,
    }
}

fn receiver(function: Part) -> Option<String> {
    let class = function.around().find(|it| it.kind() == "class_definition");
    let object = class.map(|class| format!("{}().", class.text_of("name")));
    (!function.name().starts_with("__")).then(|| object.unwrap_or_default())
}

fn only_defines(statement: Part) -> bool {
    let statement = statement.unwrapped();
    match statement.role() {
        Role::Assignment => {
            let is_lambda = |it: Part| it.role() == Role::Function;
            statement.field("right").is_some_and(is_lambda)
                || statement.all(Role::Call).next().is_none()
        }
        _ => statement.kind().ends_with("_definition") || statement.kind().contains("import"),
    }
}
