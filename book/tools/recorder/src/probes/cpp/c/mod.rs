//! C is followed line by line as C++, which `as_cpp` turns it into. A program that will not
//! compile as that is compiled as C, with the probes of `calls`.
//!
//! This file evens out what differs between compilers of C itself.

pub mod as_cpp;
mod calls;

use super::declarators::function_name;
use super::prepare;
use crate::probes::plan::Plan;
use crate::probes::{Probed, Prober, tree};
use crate::{Detail, Request};
use queens_code::language::{C, CPP, Language, needs_cpp};
use queens_code::source::Source;
use tree_sitter::Node;

pub static PROBER: Prober = Prober {
    id: "c",
    probe: |request, detail| match detail {
        Detail::Calls if !needs_cpp(&request.source) => calls::probe(request),
        _ => as_cpp::probe(request, detail),
    },
    plain,
    harmless_call: "(void) 0",
};

/// Textbooks of data structures often use a little C++ in a file that ends in `.c`.
fn dialect(request: &Request) -> &'static Language {
    if needs_cpp(&request.source) { &CPP } else { &C }
}

fn plain(request: &Request) -> Probed {
    let source = portable(request);
    let tree = dialect(request).syntax.parse(&source);
    let mut plan = Plan::new(&source, Detail::Calls);
    // With nothing before it, the compiler's lines are the reader's.
    let (before, main) = match request.call {
        Some(_) => prepare(&mut plan, tree.root_node(), request, ""),
        None => Default::default(),
    };
    Probed {
        language: Some(dialect(request)),
        ..plan.finish("program", &before, &main)
    }
}

/// C lets a program call `abs` or `exit` without them.
pub fn headers(request: &Request) -> String {
    if !request.is_c() {
        return String::new();
    }
    let has_truths = !defines_truths(&C.syntax.read(&request.source));
    let names = ["stdio", "stdlib", "string"]
        .into_iter()
        .chain(has_truths.then_some("stdbool"));
    names.map(|name| format!("#include <{name}.h>\n")).collect()
}

/// Whether it makes a `bool` of its own.
fn defines_truths(source: &Source) -> bool {
    source.has(r"\btypedef\b[^;]*\bbool\s*;|#\s*define\s+(bool|true)\b|\benum\b[^;]*\btrue\b")
}

/// Allows `void main`, a call above the function that it calls, and Visual Studio's `scanf_s`.
fn portable(request: &Request) -> String {
    let source = dialect(request).syntax.read(&request.source);
    let mut plan = Plan::new(&request.source, Detail::Calls);
    let functions = tree::outermost(source.root().node, &["function_definition"]);
    for (at, &function) in functions.iter().enumerate() {
        let (Some(name), Some(body)) = (
            function_name(function),
            function.child_by_field_name("body"),
        ) else {
            continue;
        };
        let name = plan.text(name);
        let result = function.child_by_field_name("type");
        if let Some(void) = result.filter(|it| name == "main" && plan.text(*it) == "void") {
            plan.replace(void.byte_range(), "int");
            for exit in tree::all(body, &["return_statement"]) {
                plan.replace(exit.byte_range(), "return 0;");
            }
        }
        let mentions = |text: &str| tree::words(text).contains(&name);
        let caller = functions[..at]
            .iter()
            .find(|it| mentions(&source.bare()[it.byte_range()]));
        let head = &source.code()[function.start_byte()..body.start_byte()];
        if let Some(caller) = caller.filter(|it| !mentions(&source.bare()[..it.start_byte()])) {
            plan.insert(
                caller.start_byte(),
                format!("{}; ", head.replace('\r', " ")),
            );
        }
    }
    let own = Vec::from_iter(
        functions
            .iter()
            .filter_map(|it| function_name(*it))
            .map(|it| plan.text(it)),
    );
    for call in tree::all(source.root().node, &["call_expression"]) {
        if !own.contains(&plan.field(call, "function")) {
            without_sizes(&mut plan, call);
        }
    }
    plan.finish("", "", "").source
}

/// Microsoft's functions that end in `_s` are the usual ones, with the size of each buffer after it.
fn without_sizes(plan: &mut Plan, call: Node) -> Option<()> {
    let name = call.child_by_field_name("function")?;
    let arguments = tree::children(call.child_by_field_name("arguments")?);
    let usual = plan.text(name).strip_suffix("_s")?;
    let sizes = match usual {
        "printf" | "fprintf" => Vec::new(),
        "gets" => vec![1],
        "strcpy" | "strcat" => Vec::from_iter((arguments.len() == 3).then_some(1)),
        "scanf" | "sscanf" | "fscanf" => {
            let format = usize::from(usual != "scanf");
            let conversion =
                regex_lite::Regex::new(r"%(\*?)\d*[hlLjzt]*(\[\^?.[^\]]*\]|.)").expect("valid");
            let stored = conversion.captures_iter(plan.text(*arguments.get(format)?));
            let stored = Vec::from_iter(stored.filter(|it| it[1].is_empty() && &it[2] != "%"));
            let buffers =
                (0..stored.len()).filter(|&at| stored[at][2].starts_with(['s', 'c', '[']));
            // People also leave the sizes out.
            let buffers = buffers.take(arguments.len().saturating_sub(format + 1 + stored.len()));
            buffers
                .enumerate()
                .map(|(earlier, at)| format + at + earlier + 2)
                .collect()
        }
        _ => return None,
    };
    plan.replace(name.byte_range(), usual);
    for at in sizes {
        let (before, size) = (arguments.get(at - 1)?, arguments.get(at)?);
        let gap = &plan.source[before.end_byte()..size.start_byte()];
        let comma = before.end_byte() + gap.find(',')?;
        plan.replace(comma..comma + 1, "");
        plan.replace(size.byte_range(), "");
    }
    Some(())
}
