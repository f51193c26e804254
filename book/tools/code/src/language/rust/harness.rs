use super::syntax::SYNTAX;
use crate::harness::{Harness, MAIN, Signature, Wrapped, is_leetcode, without_main};
use crate::value::Type;
use serde_json::Value;
use std::time::Duration;

pub static HARNESS: Harness = Harness {
    wrap,
    callee,
    argument: |kind, value| match kind {
        Type::List(_) => format!("&{}", list(kind, value)),
        _ => kind.write(value),
    },
    strict: Some(("&mut|&Vec", |kind, value| match kind {
        Type::List(_) => format!("&mut vec!{}", list(kind, value)),
        _ => kind.write(value),
    })),
    constants: ["true", "false", "None"],
    some: ["Some(", ")"],
    todo: "todo!()",
    debug_print: "eprintln!",
    patience: Duration::from_millis(700),
    diagnostic: "^(error|warning|For more information|Some errors)",
};

/// The rows of a grid are vectors, as the learner's function takes them.
fn list(kind: Type, value: &Value) -> String {
    let written = kind.write(value);
    match kind {
        Type::BOARDS => written.replace('[', "vec![").replacen("vec!", "", 1),
        _ => written,
    }
}

fn callee(function: &Signature) -> String {
    let owner = if function.is_leetcode {
        "Solution::"
    } else {
        ""
    };
    format!("{owner}{}", function.name)
}

/// The learner's file stays the root of the crate, with its attributes and private items.
fn wrap(source: &str, functions: &[Signature]) -> Wrapped {
    let last = source.lines().count();
    let start = if functions.is_empty() {
        format!("program({last}, || ::std::process::Termination::report({MAIN}()))")
    } else {
        let calls: String = functions.iter().map(call).collect();
        format!("functions({last}, &[{calls}\n])")
    };
    // A glob import gives way to the learner's own item of the same name.
    let given = match is_leetcode(functions) {
        true => "mod queens_given { pub struct Solution; }\nuse self::queens_given::*;\n",
        false => "",
    };
    let harness = include_str!("caller.rs");
    let after = format!(
        "{given}fn main() -> ::std::process::ExitCode {{ queens_harness::{start} }}\n\
        mod queens_harness {{\n{harness}}}\n"
    );
    Wrapped::new(
        "queens_learner.rs",
        source,
        "",
        without_main(source, &SYNTAX.read(source)),
        &after,
    )
}

fn call(function: &Signature) -> String {
    let argument = |&(_, kind): &(&str, Type)| match kind {
        Type::List(_) => "&mut queens_harness::take::<Vec<_>>(queens_text), ",
        Type::Text => "&queens_harness::take::<String>(queens_text), ",
        _ => "queens_harness::take(queens_text), ",
    };
    let arguments: String = function.parameters.iter().map(argument).collect();
    format!(
        "\n|queens_text| format!(\"{{:?}}\", {}({arguments})),",
        callee(function)
    )
}
