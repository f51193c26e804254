//! Where each line of the Rust is in another language. The two must agree statement for
//! statement, or a step would be shown on the wrong line.

use super::program::called;
use anyhow::{Result, ensure};
use queens_code::language::{Language, RUST};
use serde::Serialize;
use std::collections::BTreeMap;

struct Statement {
    /// Its first line, from 0.
    at: usize,
    /// Without its strings and comments.
    code: String,
}

/// An example's functions in one language.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Translation {
    source: String,
    /// For each line of the Rust, its number in `source`.
    lines: Vec<usize>,
    /// Those that are spelt otherwise.
    names: BTreeMap<String, String>,
}

/// `cut` is given a function's name and its Rust.
pub fn listing(
    functions: &[(String, String)],
    language: &Language,
    cut: impl Fn(&str, &str) -> Result<String>,
) -> Result<Translation> {
    let (mut source, mut lines, mut names) = (String::new(), Vec::new(), BTreeMap::new());
    let all: Vec<&str> = functions.iter().map(|it| it.0.as_str()).collect();
    for (name, rust) in functions {
        let (code, before) = (cut(name, rust)?, source.lines().count());
        let found = match_lines(name, rust, &code, language, &all)?;
        lines.extend(found.iter().map(|at| before + at + 1));
        lines.push(0);
        source += &format!("{code}\n\n");
        for word in rust.split(|c: char| !c.is_alphanumeric() && c != '_') {
            let spelt = language.spelling.respell(word);
            names.extend((spelt != word).then(|| (word.to_owned(), spelt)));
        }
    }
    Ok(Translation {
        source,
        lines,
        names,
    })
}

/// For each line of a function's Rust, the line of `code` that does the same, from 0.
fn match_lines(
    name: &str,
    rust: &str,
    code: &str,
    language: &Language,
    functions: &[&str],
) -> Result<Vec<usize>> {
    let (ours, theirs) = (statements(rust, &RUST), statements(code, language));
    let calls = |statement: &Statement, language: &Language| {
        let is_called =
            |name: &&&str| called(&statement.code).any(|it| it == language.spelling.respell(name));
        Vec::from_iter(functions.iter().filter(is_called))
    };
    let agree = |(a, b): (&Statement, &Statement)| calls(a, &RUST) == calls(b, language);
    let side_by_side = || -> String {
        let text = |all: &[Statement], at| {
            let statement: Option<&Statement> = all.get(at);
            statement.map_or(String::new(), |it| it.code.clone())
        };
        let row = |at| format!("\n  {:50} | {}", text(&ours, at), text(&theirs, at));
        (1..ours.len().max(theirs.len())).map(row).collect()
    };
    ensure!(
        ours.len() == theirs.len() && ours.iter().zip(&theirs).all(agree),
        "the statements of `{name}` do not line up with the Rust. Make them, or if it is a \
         helper, add skip={name}{}",
        side_by_side()
    );
    let place = |line: usize| theirs[ours.partition_point(|it| it.at <= line).max(1) - 1].at;
    let mut lines: Vec<usize> = (0..rust.lines().count()).map(place).collect();
    // A function that runs off its end does so at its brace, or after its last outer statement.
    let is_outer =
        |it: &&Statement| (code.lines().nth(it.at)).is_some_and(|line| !line.starts_with("     "));
    lines.pop();
    lines.push(match code.ends_with("\n}") {
        true => code.lines().count() - 1,
        false => theirs.iter().rfind(is_outer).map_or(0, |it| it.at),
    });
    Ok(lines)
}

/// The signature is the first. A brace alone is none, and one that is wrapped is still one.
fn statements(code: &str, language: &Language) -> Vec<Statement> {
    let goes_on = [".", "&&", "||", "+ ", "- ", "? ", ": ", "<<"];
    let (mut found, mut open) = (Vec::<Statement>::new(), 0);
    let source = language.syntax.read(code);
    for (at, line) in source.bare().lines().map(str::trim).enumerate() {
        let is_wrapped = open > 0 || goes_on.iter().any(|start| line.starts_with(start));
        match found.last_mut() {
            _ if line.trim_matches(['{', '}', ';']).is_empty() => {}
            Some(last) if is_wrapped || last.code.ends_with('=') => {
                last.code += &format!(" {line}")
            }
            _ => found.push(Statement {
                at,
                code: line.to_owned(),
            }),
        }
        open += line.matches(['(', '[']).count();
        open = open.saturating_sub(line.matches([')', ']']).count());
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_code::language::PYTHON;

    const IN_RUST: &str = "fn f(\n    n: u32,\n) {\n    if n > 0 {\n        \
        println!(\"(\");\n        f(n - 1);\n    }\n}";

    fn in_python(body: &str) -> Result<Vec<usize>> {
        let code = format!("def f(n):\n    if n > 0:\n        {body}");
        match_lines("f", IN_RUST, &code, &PYTHON, &["f"])
    }

    #[test]
    fn wrapped_lines_and_braces_are_no_statements() {
        let lines = in_python("print('(')\n        f(n - 1)").unwrap();
        assert_eq!(lines, [0, 0, 0, 1, 2, 3, 3, 1]);
    }

    #[test]
    fn a_statement_that_is_missing_or_out_of_order_names_its_function() {
        for body in ["f(n - 1)", "f(n - 1)\n        print('(')"] {
            let error = in_python(body).unwrap_err().to_string();
            assert!(error.contains("of `f` do not line up"), "{error}");
        }
    }
}
