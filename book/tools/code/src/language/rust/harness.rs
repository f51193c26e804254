use super::syntax::SYNTAX;
use crate::harness::{Harness, MAIN, Signature, Wrapped, is_leetcode, without_main};
use crate::value::{Nodes, Type};
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Duration;

pub static HARNESS: Harness = Harness {
    wrap,
    callee,
    argument: |kind, value| match kind {
        Type::List(_) => format!("&{}", list(kind, value)),
        _ => kind.write(value),
    },
    writer: &super::arguments::WRITER,
    constants: ["true", "false", "None"],
    some: ["Some(", ")"],
    todo: "todo!()",
    debug_print: "eprintln!",
    prints: [r"print(ln)?!", r"eprint(ln)?!|dbg!.*;$"],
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
    let kinds =
        (functions.iter()).flat_map(|it| it.parameters.iter().map(|it| it.1).chain([it.returns]));
    let nodes = BTreeSet::from_iter(kinds.filter_map(Type::nodes).map(reading_and_writing));
    let (nodes, harness) = (String::from_iter(nodes), include_str!("caller.rs"));
    let after = format!(
        "{given}{nodes}fn main() -> ::std::process::ExitCode {{ queens_harness::{start} }}\n\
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
    let (mut takes, mut arguments) = (String::new(), String::new());
    for (at, &(_, kind)) in function.parameters.iter().enumerate() {
        let take = match kind {
            Type::List(_) => "&mut queens_harness::take::<Vec<_>>",
            Type::Text => "&queens_harness::take::<String>",
            _ => "queens_harness::take",
        };
        takes += &format!("let queens_{at} = {take}(queens_text); ");
        let borrow = if matches!(kind, Type::List(_)) {
            "&mut *"
        } else {
            ""
        };
        arguments += &format!("{borrow}queens_{at}, ");
    }
    let kept = function.kept().into_iter();
    let kept: String = kept
        .map(|at| format!(" + &format!(\"\\t{{:?}}\", queens_{at})"))
        .collect();
    let call = format!("{}({arguments})", callee(function));
    let written = match function.returns.nodes() {
        Some(Nodes { name, .. }) => format!("{name}::queens_written(&{call})"),
        None => format!("format!(\"{{:?}}\", {call})"),
    };
    format!("\n|queens_text| {{ {takes}{written}{kept} }},")
}

/// What the harness needs of the learner's nodes, so that their file need derive nothing.
fn reading_and_writing(nodes: &Nodes) -> String {
    let take = |field| format!("{field}: queens_harness::take(text), ");
    let write = |link| format!(" + \",\" + &Self::queens_written(&node.{link})");
    let (name, taken) = (nodes.name, String::from_iter(nodes.fields().map(take)));
    let links = String::from_iter(nodes.links.iter().map(write));
    format!(
        "impl queens_harness::Argument for {name} {{ \
        fn take(text: &mut &str) -> Self {{ {name} {{ {taken}}} }} }}\n\
        impl {name} {{ #[allow(dead_code)] fn queens_written(node: &Option<Box<Self>>) -> String {{ \
        node.as_ref().map_or(\"[\".to_owned(), |node| format!(\"[{{}}\", node.value){links}) + \"]\" }} }}\n"
    )
}
