//! Takes the printing out of a program, so that debugging output cannot use up its time.

use crate::language::Language;
use crate::patterns::regex;
use tree_sitter::Node;

/// Functions and methods that change nothing, in one language or another.
const HARMLESS: &str = "abs at charAt clone collect copy copyOf copyOfRange deepToString enumerate \
    format get iter join len length list map max min range repeat repr setw size sorted str sum \
    to_string toString toBinaryString to_vec tuple valueOf zip bin c_str \
    fprintf pprint print printf println putchar puts write";

/// Words that a bracket may follow, and that call nothing.
const KEYWORDS: &str = "and else if in not or";

/// Whatever has one of these in it changes a variable.
const CHANGES: [&str; 10] = ["++", "--", "+=", "-=", "*=", "/=", "|=", "^=", ":=", "mut"];

/// `source` without each statement that prints and can do nothing else. No line moves.
/// With `only_errors`, what goes to standard output is an answer, and stays.
pub fn without_printing(language: &Language, source: &str, only_errors: bool) -> String {
    let [output, errors] = language.harness.prints;
    let prints = regex(&match only_errors {
        true => format!("(?s)^({errors})"),
        false => format!("(?s)^({output}|{errors})"),
    });
    let tree = language.syntax.parse(source);
    let (mut muted, mut waiting) = (source.to_owned(), vec![tree.root_node()]);
    // From the end backwards, so that what is still to be edited stays where it is.
    while let Some(node) = waiting.pop() {
        let text = &source[node.byte_range()];
        let nothing = match node.kind() {
            "expression_statement" if text.ends_with(';') => Some(";"),
            "macro_invocation" => Some("()"),
            // Python's statements have no mark at their end.
            "expression_statement" => Some("pass"),
            _ => None,
        };
        match nothing.filter(|_| prints.is_match(text) && changes_nothing(node, source)) {
            Some(nothing) => {
                let lines = "\n".repeat(text.matches('\n').count());
                muted.replace_range(node.byte_range(), &format!("{nothing}{lines}"));
            }
            None => waiting.extend(node.children(&mut node.walk())),
        }
    }
    muted
}

/// It goes by tokens, since Rust's grammar does not look inside a macro.
fn changes_nothing(statement: Node, source: &str) -> bool {
    let (mut tokens, mut waiting) = (Vec::new(), vec![statement]);
    while let Some(node) = waiting.pop() {
        // In Python, `print` can also write to a file, or build a string.
        let text = &source[node.byte_range()];
        let is_elsewhere = node.kind() == "keyword_argument"
            && text.starts_with("file")
            && !text.contains("sys.std");
        if is_elsewhere || node.kind().contains("assignment") || node.is_error() {
            return false;
        } else if node.child_count() == 0 && !node.kind().contains("string") {
            tokens.push(text);
        }
        waiting.extend(node.children(&mut node.walk()));
    }
    tokens.reverse();
    let is_unknown_call = |two: &[&str]| {
        let is_name = two[0].ends_with(|it: char| it.is_alphanumeric() || it == '_');
        let mut known = HARMLESS.split(' ').chain(KEYWORDS.split(' '));
        is_name && two[1] == "(" && !known.any(|it| it == two[0])
    };
    !tokens.windows(2).any(is_unknown_call) && !tokens.iter().any(|it| CHANGES.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{CPP, JAVA, PYTHON, RUST};

    /// Each statement, and whether it goes from a function, and from a whole program.
    #[rustfmt::skip]
    static STATEMENTS: &[(&Language, &str, [bool; 2])] = &[
        (&PYTHON, "print(f'place({row})',\n ' '.join(str(c) for c in (a + b)), end='')", [true, false]),
        (&PYTHON, "print(a, file=sys.stderr)", [true, true]),
        (&PYTHON, "print(a, file=text)", [false, false]),
        (&PYTHON, "print(f'{stack.pop()}')", [false, false]),
        (&PYTHON, "print(total := 1)", [false, false]),
        (&PYTHON, "printed.append(1)", [false, false]),
        (&RUST, "println!(\"go({}) {:?}\", a.len(), &a[..row]);", [true, false]),
        (&RUST, "eprintln!(\"{a:?}\")", [true, true]),
        (&RUST, "dbg!(&a);", [true, true]),
        (&RUST, "dbg!(total)", [false, false]),
        (&RUST, "eprintln!(\"{}\", go(row + 1));", [false, false]),
        (&JAVA, "System.out.println(Arrays.toString(a));", [true, false]),
        (&JAVA, "System.err.printf(\"%d\", a[0]);", [true, true]),
        (&JAVA, "System.err.println(++count);", [false, false]),
        (&JAVA, "System.err.println(count = 1);", [false, false]),
        (&CPP, "std::cout << a.size() << std::endl;", [true, false]),
        (&CPP, "cerr << a[0];", [true, true]),
        (&CPP, "fprintf(stderr, \"%d\", count++);", [false, false]),
    ];

    #[test]
    fn only_what_does_nothing_but_print_is_taken_out() {
        for &(language, statement, goes) in STATEMENTS {
            let source = match language.id {
                "python" => format!("def f():\n    {statement}\n"),
                "rust" => format!("fn f() {{ {statement} }}"),
                "java" => format!("class F {{ void f() {{ if (a) {statement} else g(); }} }}"),
                _ => format!("void f() {{ if (a) {statement} else g(); }}"),
            };
            for (only_errors, goes) in [false, true].into_iter().zip(goes) {
                let muted = without_printing(language, &source, only_errors);
                assert_eq!(!muted.contains(statement), goes, "{muted}");
                assert_eq!(muted.lines().count(), source.lines().count(), "{muted}");
                assert!(
                    !language.syntax.parse(&muted).root_node().has_error(),
                    "{muted}"
                );
            }
        }
    }
}
