use crate::source::{Part, Role, words};
use crate::syntax::{Blocks, Syntax};
use tree_sitter::Node;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    false_keywords: &[],
    role,
    receiver,
    // Macros, and C's `main()` with no type, can hide it from the grammar.
    has_main: |root| root.source().has(r"\bmain\s*\("),
    input: r"\b(?:w?cin\b(?:[^.]|\.[^ts])|getw?char\w*|gets(?:_s)?\b|scanf\w*|stdin\b|STDIN_FILENO|(?:read|fdopen)\s*\(\s*0\b)",
    comment: "//",
    blocks: Blocks::Braces,
    modifiers: &["static", "inline", "constexpr"],
    attributes: &["template"],
};

/// The grammar is that of C++, so C's names must not be taken for its keywords.
pub static C_SYNTAX: Syntax = Syntax {
    #[rustfmt::skip]
    false_keywords: &[
        ("new", "nev"), ("delete", "delate"), ("class", "klass"), ("this", "thiz"), ("try", "tri"),
        ("catch", "katch"), ("throw", "thrav"), ("template", "templade"), ("operator", "operater"),
        ("friend", "friand"), ("private", "privade"), ("public", "publik"), ("using", "uzing"),
    ],
    ..SYNTAX
};

fn role(node: Node) -> Role {
    let is_named = |it: Node| ["init_declarator", "assignment_expression"].contains(&it.kind());
    match node.kind() {
        "function_definition" => Role::Function,
        "lambda_expression" if node.parent().is_some_and(is_named) => Role::Function,
        "for_statement" | "for_range_loop" | "while_statement" | "do_statement"
        | "lambda_expression" => Role::Loop,
        "if_statement" => Role::If,
        "call_expression" => Role::Call,
        "return_statement" => Role::Return,
        "break_statement" => Role::Break,
        "assignment_expression" | "update_expression" => Role::Assignment,
        "declaration" => Role::Declaration,
        "compound_statement" => Role::Block,
        "comment" => Role::Comment,
        "string_content" | "raw_string_content" | "escape_sequence" | "character" => Role::Quoted,
        "preproc_arg" => Role::Unparsed,
        _ => Role::Other,
    }
}

fn receiver(function: Part) -> Option<String> {
    let is_class = |it: &Part| ["class_specifier", "struct_specifier"].contains(&it.kind());
    let is_scope = |it: &Part| is_class(it) || it.kind() == "namespace_definition";
    let names = function.around().filter(is_scope);
    let mut scopes: Vec<String> = names
        .filter_map(|it| it.field("name"))
        .map(Part::text)
        .collect();
    scopes.reverse();
    // A function that is defined outside its class has the class before its name.
    let declared = function.text_of("declarator");
    let (qualifier, _) = (declared.split('(').next()?.rsplit_once("::")).unwrap_or_default();
    scopes.extend(words(qualifier).map(str::to_owned));

    let Some(owner) = scopes.last() else {
        return Some(String::new());
    };
    let mut classes = function.source().root().all(Role::Other).filter(is_class);
    match classes.any(|class| class.text_of("name") == *owner) {
        _ if *owner == function.name() => None,
        true => Some(format!("{}().", scopes.join("::"))),
        false => Some(format!("{}::", scopes.join("::"))),
    }
}
