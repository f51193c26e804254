use crate::harness::{Harness, Signature, Wrapped, camel_case, is_leetcode};
use crate::value::Type;
use serde_json::json;
use std::time::Duration;

pub static HARNESS: Harness = Harness {
    wrap,
    callee: |function| match function.is_leetcode {
        true => format!("Solution().{}", camel_case(function.name)),
        false => function.name.to_owned(),
    },
    argument: Type::write,
    writer: &super::arguments::WRITER,
    constants: ["True", "False", "None"],
    some: ["", ""],
    todo: "raise NotImplementedError",
    debug_print: "print(..., file=sys.stderr)",
    prints: [
        r"(pprint\.)?p?print\(|sys\.stdout\.write\(",
        r"print\(.*\bfile\s*=\s*sys\.stderr|sys\.stderr\.write\(",
    ],
    patience: Duration::from_secs(2),
    diagnostic: "^  File ",
};

/// The learner's file becomes a string, which the harness compiles under its own name.
fn wrap(source: &str, functions: &[Signature]) -> Wrapped {
    let names = |function: &Signature| {
        let mut names = [function.name.to_owned(), camel_case(function.name)];
        names.rotate_left(usize::from(function.is_leetcode));
        names
    };
    // JSON's strings and lists are Python's too.
    let (text, wanted) = (
        json!(source),
        json!(Vec::from_iter(functions.iter().map(names))),
    );
    let shape = |kind: Type| {
        kind.nodes()
            .map_or(json!([]), |it| json!([it.name, it.links]))
    };
    let shapes = |function: &Signature| {
        let parameters = Vec::from_iter(function.parameters.iter().map(|it| shape(it.1)));
        json!([parameters, shape(function.returns)])
    };
    let shapes = json!(Vec::from_iter(functions.iter().map(shapes)));
    let start = match functions.is_empty() {
        true => format!("program({text})"),
        false => format!(
            "functions({text}, {wanted}, {shapes}, {:?}, {})",
            Vec::from_iter(functions.iter().map(Signature::kept)),
            u8::from(is_leetcode(functions))
        ),
    };
    let harness = include_str!("caller.py");
    Wrapped {
        name: "queens_harness".to_owned(),
        source: format!("{harness}\n\n{start}\n"),
        ..Wrapped::new("queens_learner.py", source, "", source.to_owned(), "")
    }
}
