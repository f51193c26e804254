use super::compact::as_ordinary;
use super::syntax::SYNTAX;
use crate::harness::{Harness, Signature, Wrapped, camel_case, in_braces, is_leetcode};
use crate::patterns::regex;
use crate::value::Type;
use regex_lite::Captures;
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Duration;

pub static HARNESS: Harness = Harness {
    wrap,
    callee: |function| match function.is_leetcode {
        true => format!("new Solution().{}", camel_case(function.name)),
        false => camel_case(function.name),
    },
    argument: |kind, value| match kind {
        Type::List(_) | Type::Square => format!("new {} {}", type_name(kind), in_braces(value)),
        _ => value.to_string(),
    },
    writer: &super::arguments::WRITER,
    constants: ["true", "false", "null"],
    some: ["", ""],
    todo: "throw new UnsupportedOperationException",
    debug_print: "System.err.println",
    prints: [r"System\.out\.print", r"System\.err\.print"],
    patience: Duration::from_secs(3),
    diagnostic: r"^(\S+\.java:\d+: |\d+ (error|warning)|Note: )",
};

fn type_name(kind: Type) -> String {
    match kind {
        Type::List(inner) => type_name(*inner) + "[]",
        Type::Square => "int[]".to_owned(),
        Type::Text => "String".to_owned(),
        _ => "int".to_owned(),
    }
}

/// No class stays `public`, so that the file may have any name.
fn wrap(source: &str, functions: &[Signature]) -> Wrapped {
    let public = regex(
        r"\bpublic(\s+((final|abstract|strictfp|sealed)\s+)*(class|interface|enum|record)\s)",
    );
    let mut edited = as_ordinary(source).unwrap_or_else(|| source.to_owned());
    let read = SYNTAX.read(&edited);
    for found in public.find_iter(read.bare()) {
        edited.replace_range(found.start()..found.start() + "public".len(), "      ");
    }
    let package = regex(r"(?m)^\s*package\s+([^\s;]+)\s*;").captures(read.bare());
    if is_leetcode(functions) {
        let after_package = package.as_ref().and_then(|found| found.get(0));
        edited.insert_str(
            after_package.map_or(0, |it| it.end()),
            "import java.util.*; ",
        );
    }
    let package = package.map_or(String::new(), |found| format!("{}.", &found[1]));

    let class = regex(r"\b(?:class|interface|enum|record)[ \t\n]+([\w$\x{80}-\x{10ffff}]+)");
    let name = |found: Captures| format!(", \"{package}{}\"", &found[1]);
    let mut seen = BTreeSet::new();
    let classes = class.captures_iter(read.bare()).map(name);
    let classes: String = classes.filter(|name| seen.insert(name.clone())).collect();
    let wanted = functions
        .iter()
        .map(|it| format!("\"{} {}\"", camel_case(it.name), it.name));
    let kept: Value = functions.iter().map(Signature::kept).collect();
    let start = match functions.is_empty() {
        true => "program()".to_owned(),
        false => format!(
            "functions(new int[][] {}, {})",
            in_braces(&kept),
            Vec::from_iter(wanted).join(", ")
        ),
    };
    let (last, harness) = (source.lines().count(), include_str!("Caller.java"));
    let after = format!(
        "final class QueensLearner {{ public static void main(String[] none) throws Exception {{\n\
        new QueensHarness({last}{classes}).{start}; }} }}\n{harness}"
    );
    Wrapped {
        name: format!("{package}QueensLearner"),
        ..Wrapped::new("QueensLearner.java", source, "", edited, &after)
    }
}
