//! The functions that a learner's file defines, and whether any is recursive.

use crate::language::Language;
use regex_lite::Regex;
use std::collections::BTreeSet;
use tree_sitter::Node;

pub struct Function {
    pub name: String,
    /// What comes before the name in a C++ or Python call: `chess::`, `Solver().`.
    pub path: String,
    /// Its text after its name.
    pub body: String,
}

pub fn functions(language: &Language, source: &str) -> Vec<Function> {
    let mut found = Vec::new();
    if let Some(tree) = language.parse(source) {
        collect(tree.root_node(), source, &mut found);
    }
    found
}

fn collect(root: Node, source: &str, found: &mut Vec<Function>) {
    let mut nodes = vec![(root, String::new())];
    while let Some((node, mut path)) = nodes.pop() {
        let field = |name| node.child_by_field_name(name);
        let name = field("name").map(|name| &source[name.byte_range()]);
        let is_lambda = field("value").is_some_and(|value| value.kind() == "lambda_expression");
        match (node.kind(), name) {
            ("namespace_definition", Some(name)) => path += &format!("{name}::"),
            ("class_definition" | "class_specifier" | "struct_specifier", Some(name)) => {
                path += &format!("{name}().")
            }
            ("function_item" | "method_declaration" | "function_definition", _) => {
                found.extend(function(node, source, &path));
            }
            _ if is_lambda => found.extend(function(node, source, &path)),
            _ => {}
        }
        nodes.extend(
            node.named_children(&mut node.walk())
                .map(|child| (child, path.clone())),
        );
    }
}

fn function(node: Node, source: &str, path: &str) -> Option<Function> {
    let mut name = node;
    while let Some(inner) =
        (name.child_by_field_name("name")).or(name.child_by_field_name("declarator"))
    {
        name = inner;
    }
    name.kind().ends_with("identifier").then(|| Function {
        name: source[name.byte_range()].to_owned(),
        path: path.to_owned(),
        body: source[name.end_byte()..node.end_byte()].to_owned(),
    })
}

/// Whether some function calls itself, perhaps by way of others.
pub fn has_recursion(language: &Language, source: &str) -> bool {
    let functions = functions(language, source);
    let comment = Regex::new(&format!("{}.*", language.syntax.comment)).expect("it is valid");
    // In Python, a function's text includes that of the functions inside it.
    let call = Regex::new(r"(def\s+)?([^\s!-/:-@\[-^`{-~]+)\s*\(").expect("it is valid");
    let callees = |function: &Function| -> BTreeSet<String> {
        let body = comment.replace_all(&function.body, "");
        let calls = call
            .captures_iter(&body)
            .filter(|call| call.get(1).is_none());
        calls.map(|call| call[2].to_owned()).collect()
    };
    let mut callers: Vec<_> = functions.iter().map(|it| (&it.name, callees(it))).collect();
    // Take away those that call none of the others, until only cycles are left.
    loop {
        let (before, names) = (callers.len(), Vec::from_iter(callers.iter().map(|it| it.0)));
        callers.retain(|(_, callees)| names.iter().any(|name| callees.contains(*name)));
        if callers.len() == before {
            return before > 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::has_recursion;
    use crate::language::{CPP, JAVA, PYTHON, RUST};

    #[test]
    fn recursion_is_told_from_loops() {
        for (language, recursive, looping) in [
            (
                &RUST,
                "fn a() { b() } fn b() { a() }",
                "fn a() { b() /* */ } fn b() {\n// a()\n}",
            ),
            (
                &PYTHON,
                "def a():\n  def b():\n    b()",
                "def a():\n  def b():\n    pass  # a()\n  b()\na()",
            ),
            (
                &JAVA,
                "class A { void a() { this.a(); } }",
                "class A { void a() { b(); } void b() {} }",
            ),
            (
                &CPP,
                "void a() { function<void()> go = [&] { go(); }; }",
                "void b(); void a() { b(); } void b() {}",
            ),
        ] {
            assert!(has_recursion(language, recursive), "{recursive}");
            assert!(!has_recursion(language, looping), "{looping}");
        }
    }
}
