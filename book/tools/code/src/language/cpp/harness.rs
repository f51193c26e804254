use super::syntax::SYNTAX;
use crate::harness::{
    Harness, Signature, Wrapped, camel_case, definition, in_braces, is_leetcode, without_main,
};
use crate::outline::Outline;
use crate::patterns::regex;
use crate::value::{Nodes, Type};
use std::time::Duration;

pub static HARNESS: Harness = Harness {
    wrap,
    callee: |function| match function.is_leetcode {
        true => format!("Solution().{}", camel_case(function.name)),
        false => function.name.to_owned(),
    },
    argument: |_, value| in_braces(value),
    writer: &super::arguments::WRITER,
    constants: ["true", "false", "std::nullopt"],
    some: ["", ""],
    todo: "throw std::logic_error",
    debug_print: "std::cerr",
    prints: [
        r"(std::)?(cout\s*<<|(printf|puts|putchar)\()",
        r"(std::)?((cerr|clog)\s*<<|fprintf\(stderr\b)",
    ],
    patience: Duration::from_millis(700),
    diagnostic: r"^(In file included|\S+: (In|At) |\S+:\d+:\d+: (fatal error|error|warning)|\d+ (error|warning))",
};

/// GCC's library checks an index into a `vector<bool>` only in its slow debug mode.
const DEBUG_MODE: &str = "#ifndef __OPTIMIZE__\n#define _GLIBCXX_DEBUG 1\n#endif\n";

/// LeetCode takes a class with no `#include`.
const LEETCODE_HEADERS: &str =
    "algorithm bitset cmath cstring functional iostream set string unordered_set vector";

/// The harness brings in the system's functions of these names, which suit a variable too.
const TAKEN: [&str; 12] = [
    "access", "close", "dup", "kill", "link", "nice", "open", "pause", "pipe", "read", "signal",
    "write",
];

fn wrap(source: &str, functions: &[Signature]) -> Wrapped {
    let (read, mut before) = (SYNTAX.read(source), String::new());
    if read.has(r"vector\s*<\s*bool\s*>") {
        before += DEBUG_MODE;
    }
    if is_leetcode(functions) && !read.has("#include") {
        before.extend(
            LEETCODE_HEADERS
                .split(' ')
                .map(|name| format!("#include <{name}>\n")),
        );
        before += "using namespace std;\n";
    }
    for name in TAKEN {
        if read.has(&format!(r"^\w[^(\n]*\b{name}\s*[\[,;=]")) {
            before += &format!("#define {name} {name}_\n");
        }
    }
    // Their macros end with their file, but `#define int long long` holds for our arguments.
    let mut after = "typedef int queens_int;\n".to_owned();
    let defined = regex(r"(?m)^\s*#\s*define\s+([A-Za-z]\w*)");
    for found in defined.captures_iter(&format!("{before}{}", read.bare())) {
        after += &format!("#undef {}\n", &found[1]);
    }
    after += include_str!("caller.cpp");
    let last = before.lines().count() + source.lines().count();
    let edited = if functions.is_empty() {
        after += &format!(
            "decltype(main)* queens_main;\nbool queens_watch = queens_harness::watch({last});\n"
        );
        source.to_owned()
    } else {
        let defined = Outline::of(&SYNTAX, source);
        let calls = functions.iter().enumerate();
        let calls: String = calls.map(|(at, it)| call(at, it, &defined)).collect();
        after += &format!(
            "std::string queens_call(queens_int function, [[maybe_unused]] char* text) {{\n{calls}return \"\";\n}}\n\
            int main() {{ return queens_harness::functions({last}, queens_call); }}\n"
        );
        without_main(source, &read)
    };
    Wrapped::new("queens_learner.cpp", source, &before, edited, &after)
}

fn call(number: usize, function: &Signature, defined: &Outline) -> String {
    let callee = match definition(function, defined) {
        Some(found) => found.callee(),
        None => (HARNESS.callee)(function),
    };
    let (mut takes, mut arguments) = (String::new(), Vec::new());
    for (at, &(_, kind)) in function.parameters.iter().enumerate() {
        takes += &format!(
            "{} a{at}; queens_harness::take(text, a{at}{}); ",
            type_name(kind),
            links(kind)
        );
        arguments.push(format!("a{at}"));
    }
    let call = format!("::{callee}({})", arguments.join(", "));
    let written = format!("queens_harness::written({call}{})", links(function.returns));
    let kept = function.kept().into_iter();
    let kept: String = kept
        .map(|at| format!(" + '\\t' + queens_harness::written(a{at})"))
        .collect();
    format!(
        "if (function == {number}) {{ {takes}std::string queens_answer = {written}; \
        return queens_answer{kept}; }}\n"
    )
}

/// The further argument that `take` and `written` need for a list or a tree.
fn links(kind: Type) -> String {
    kind.nodes().map_or(String::new(), |Nodes { name, links }| {
        let links = Vec::from_iter(links.iter().map(|link| format!("&{name}::{link}")));
        format!(", queens_harness::Links<{name}>{{{}}}", links.join(", "))
    })
}

fn type_name(kind: Type) -> String {
    match kind {
        Type::List(inner) => format!("std::vector<{}>", type_name(*inner)),
        Type::Square => "std::pair<queens_int, queens_int>".to_owned(),
        Type::Nodes(nodes) => format!("{}*", nodes.name),
        Type::Text => "std::string".to_owned(),
        _ => "queens_int".to_owned(),
    }
}
