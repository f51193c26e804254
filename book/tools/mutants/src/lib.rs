//! Mutants: a program with one small edit, of a kind that people make by mistake. They are
//! bugs that nobody chose and whose place is known, so tests measure the other tools by them.
//!
//! It knows the languages' syntax, and nothing of what a program is for. It runs nothing, so
//! a mutant may not compile, or may still be right: the caller finds out.

use queens_code::language::Language;
use std::collections::BTreeSet;
use tree_sitter::Node;

/// What was done to the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Another operator, `min` for `max`, or a negation left out.
    Operator,
    /// A number that is off by one, or the other truth value.
    Constant,
    /// Two neighbouring arguments are swapped.
    Arguments,
    /// A `return` is left out.
    Return,
    /// A statement is left out, such as an undo.
    Statement,
    /// A thing is shared where it was copied, or copied where it was shared.
    Copy,
}

#[derive(Clone, Debug)]
pub struct Mutant {
    pub edit: Edit,
    /// Where the edit begins, from 1. No line has moved.
    pub line: usize,
    pub source: String,
}

/// Each operator, and what may be written in its place.
const OPERATORS: &[(&str, &[&str])] = &[
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("//", &["%"]),
    ("%", &["*"]),
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<"]),
    ("is", &["is not"]),
    ("is not", &["is"]),
    ("not in", &["in"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&", &["|"]),
    ("|", &["&", "^"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("+=", &["=", "-="]),
    ("-=", &["=", "+="]),
    ("|=", &["="]),
    ("..", &["..="]),
    ("..=", &[".."]),
];

/// Words that have an opposite.
const WORDS: &[(&str, &str, Edit)] = &[
    ("true", "false", Edit::Constant),
    ("True", "False", Edit::Constant),
    ("min", "max", Edit::Operator),
    ("all", "any", Edit::Operator),
    ("break", "continue", Edit::Operator),
];

/// What stands before and after an expression to copy it.
const COPIES: &[(&str, &str)] = &[
    ("", ".copy()"),
    ("", ".clone()"),
    ("list(", ")"),
    ("new ArrayList<>(", ")"),
];

/// Every mutant of `source`, once each, in the order of the text.
pub fn mutants(language: &Language, source: &str) -> Vec<Mutant> {
    let tree = language.syntax.parse(source);
    let mut seen = BTreeSet::from([source.to_owned()]);
    let (mut mutants, mut waiting) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = waiting.pop() {
        for (edit, mut new) in edits(node, source) {
            let old = text(node, source);
            new += &"\n".repeat(old.matches('\n').count() - new.matches('\n').count());
            let source = [
                &source[..node.start_byte()],
                &new,
                &source[node.end_byte()..],
            ]
            .concat();
            if seen.insert(source.clone()) {
                let line = node.start_position().row + 1;
                mutants.push(Mutant { edit, line, source });
            }
        }
        waiting.extend(
            Vec::from_iter(node.children(&mut node.walk()))
                .into_iter()
                .rev(),
        );
    }
    mutants
}

/// What may replace this node. The four grammars name things nearly alike, so one rule
/// serves them all.
fn edits(node: Node, source: &str) -> Vec<(Edit, String)> {
    let old = text(node, source);
    let mut edits = Vec::new();
    if is_operator(node) {
        let others = OPERATORS
            .iter()
            .filter(|it| it.0 == old)
            .flat_map(|it| it.1);
        edits.extend(others.map(|new| (Edit::Operator, new.to_string())));
    }
    if node.child_count() == 0 && !node.kind().contains("string") {
        if let Ok(number) = old.parse::<u64>() {
            let near = [number.checked_add(1), number.checked_sub(1)];
            edits.extend(
                near.iter()
                    .flatten()
                    .map(|it| (Edit::Constant, it.to_string())),
            );
        }
        for &(one, other, edit) in WORDS {
            let opposite = [(one, other), (other, one)]
                .into_iter()
                .find(|it| it.0 == old);
            edits.extend(opposite.map(|(_, new)| (edit, new.to_owned())));
        }
    }
    let mut add = |edit, new: Option<&str>| edits.extend(new.map(|new| (edit, new.to_owned())));
    match node.kind() {
        "unary_expression" | "unary_operator" | "not_operator" => {
            let mut signs = ["!", "not ", "-", "~"].into_iter();
            add(Edit::Operator, signs.find_map(|it| old.strip_prefix(it)));
        }
        "call" | "call_expression" | "method_invocation" | "object_creation_expression" => {
            for (before, after) in COPIES {
                let copied = old
                    .strip_prefix(before)
                    .and_then(|it| it.strip_suffix(after));
                add(Edit::Copy, copied.filter(|it| !it.is_empty()));
            }
        }
        // In C++, a parameter without its `&` is a copy.
        "reference_declarator" => add(Edit::Copy, Some(&old.replacen('&', " ", 1))),
        "return_statement" | "return_expression" => {
            let rest = old["return".len()..].trim_start_matches(' ');
            let is_bare = rest.is_empty() && node.kind() == "return_statement";
            add(Edit::Return, Some(if is_bare { "pass" } else { rest }));
        }
        "argument_list" | "arguments" => edits.extend(swaps(node, source)),
        _ if can_be_left_out(node, source) => {
            add(
                Edit::Statement,
                Some(if old.ends_with(';') { ";" } else { "pass" }),
            );
        }
        _ => {}
    }
    edits
}

/// Not the `<` of a type, say, or the `&` of a reference.
fn is_operator(node: Node) -> bool {
    let kinds = ["binary", "comparison", "boolean", "assignment", "range"];
    let is_operation = |parent: Node| kinds.iter().any(|kind| parent.kind().contains(kind));
    !node.is_named() && node.parent().is_some_and(is_operation)
}

fn swaps(list: Node, source: &str) -> Vec<(Edit, String)> {
    let arguments = Vec::from_iter(list.named_children(&mut list.walk()));
    let swap = |two: &[Node]| {
        let parts = [
            &source[list.start_byte()..two[0].start_byte()],
            text(two[1], source),
            &source[two[0].end_byte()..two[1].start_byte()],
            text(two[0], source),
            &source[two[1].end_byte()..list.end_byte()],
        ];
        (Edit::Arguments, parts.concat())
    };
    arguments.windows(2).map(swap).collect()
}

/// A call, a jump or a change. Leaving out where a variable begins only leaves a name unknown.
fn can_be_left_out(node: Node, source: &str) -> bool {
    let does = match (node.kind(), node.named_child(0)) {
        ("break_statement" | "continue_statement", _) => return true,
        ("expression_statement", Some(does)) => does,
        _ => return false,
    };
    let side = |name| does.child_by_field_name(name);
    // Python has no other way to declare a variable.
    if let ("assignment", Some(left), Some(right)) = (does.kind(), side("left"), side("right")) {
        return left.kind() != "identifier" || text(right, source).contains(text(left, source));
    }
    let kinds = [
        "call",
        "invocation",
        "assignment",
        "update",
        "break",
        "continue",
    ];
    kinds.iter().any(|kind| does.kind().contains(kind))
}

fn text<'a>(node: Node, source: &'a str) -> &'a str {
    &source[node.byte_range()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_code::language::{CPP, JAVA, PYTHON, RUST};

    #[test]
    fn each_kind_of_edit_is_made_in_each_language() {
        let programs = [
            (
                &RUST,
                "fn f(a: &mut Vec<u8>, n: u8) {\nif n < 1 { return; }\ng(a.clone(), n);\na.pop();\n}",
                "g(n, a.clone());",
                "g(a, n);",
            ),
            (
                &PYTHON,
                "def f(a, n):\n if n < 1: return\n g(a.copy(), n)\n a.pop()",
                "g(n, a.copy())",
                "g(a, n)",
            ),
            (
                &JAVA,
                "class F { void f(List<Integer> a, int n) {\nif (n < 1) return;\ng(a.clone(), n);\na.pop();\n} }",
                "g(n, a.clone());",
                "g(a, n);",
            ),
            (
                &CPP,
                "void f(vector<int>& a, int n) {\nif (n < 1) return;\ng(a, n);\na.pop();\n}",
                "g(n, a);",
                "vector<int>  a",
            ),
        ];
        for (language, source, swapped, uncopied) in programs {
            let all = mutants(language, source);
            let has = |edit, holds: &dyn Fn(&str) -> bool| {
                let line = |it: &Mutant| holds(it.source.lines().nth(it.line - 1).unwrap());
                assert!(
                    all.iter().any(|it| it.edit == edit && line(it)),
                    "{edit:?} in {language:?}"
                );
            };
            has(Edit::Operator, &|line| line.contains("n <= 1"));
            has(Edit::Constant, &|line| line.contains("n < 2"));
            has(Edit::Arguments, &|line| line.contains(swapped));
            has(Edit::Return, &|line| {
                line.contains("n < 1") && !line.contains("return")
            });
            has(Edit::Statement, &|line| {
                [";", "pass"].contains(&line.trim())
            });
            has(Edit::Copy, &|line| line.contains(uncopied));
            for mutant in &all {
                let tree = language.syntax.parse(&mutant.source);
                assert!(!tree.root_node().has_error(), "{}", mutant.source);
                assert_eq!(mutant.source.lines().count(), source.lines().count());
            }
        }
    }
}
