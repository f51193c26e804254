//! What ordinary C has and C++ lacks: more names, a `void*` that converts, and `int grid[n][n]` as a parameter.

use super::{defines_truths, portable};
use crate::probes::cpp::declarators::{declared, function_name, function_parameters};
use crate::probes::cpp::{Q, probe_source};
use crate::probes::plan::Plan;
use crate::probes::{Probed, tree};
use crate::{Detail, Request};
use queens_code::language::{C, CPP, CPP_KEYWORDS, needs_cpp};
use regex_lite::Regex;
use tree_sitter::Node;

/// After a name that is a keyword in C++. The Recording has the name without it.
const MARK: &str = "_in_c";

pub fn probe(request: &Request, detail: Detail) -> Probed {
    let mut keywords = tree::words(CPP_KEYWORDS);
    if defines_truths(&C.syntax.read(&request.source)) {
        keywords.extend(["bool", "true", "false"]);
    }
    if needs_cpp(&request.source) {
        keywords.clear();
    }
    // A call that was made from an input has C++ of its own, so only its function is renamed.
    let after = if request.args.is_some() { r"\(" } else { "" };
    let call = (request.call.as_ref()).map(|call| renamed(call, &keywords, after));
    let source = renamed(&portable(request), &keywords, "");
    let request = Request {
        call,
        ..request.clone()
    };
    let mut probed = probe_source(&request, &source, detail);
    let variables = probed.variables.iter_mut().map(|it| &mut it.name);
    let names = variables.chain(probed.functions.iter_mut().map(|it| &mut it.name));
    for text in names.chain(probed.conditions.iter_mut().map(|it| &mut it.text)) {
        *text = text.replace(MARK, "");
    }
    // The name of a field is written by the program.
    probed.source = probed
        .source
        .replace(&format!("{MARK}\", this->"), "\", this->");
    probed.language = Some(&CPP);
    probed
}

/// Only where the pattern `after` follows.
fn renamed(code: &str, keywords: &[&str], after: &str) -> String {
    let (source, mut plan) = (C.syntax.read(code), Plan::new(code, Detail::Calls));
    let word = Regex::new(&format!(r"#\s*include.*|(\w+)(?:{after})")).expect("valid");
    let words = word.captures_iter(source.bare()).filter_map(|it| it.get(1));
    for word in words.filter(|it| keywords.contains(&it.as_str())) {
        plan.insert(word.end(), MARK);
    }
    plan.finish("", "", "").source.trim_end().to_owned()
}

/// What is to go before the program.
pub fn prelude(source: &str) -> String {
    // C++ has dropped `gets`, which the library of C still has.
    let has_gets = tree::words(source).contains(&"gets");
    let gets = if has_gets {
        "extern \"C\" char* gets(char*);\n"
    } else {
        ""
    };
    format!("{}{gets}", include_str!("../../../preludes/c.hpp"))
}

/// Comes before the probes, since a grid must have its sizes by the time that it is looked at.
pub fn adapt(plan: &mut Plan, root: Node) {
    let declarations = tree::all(root, &["declaration", "parameter_declaration"]);
    let variables = Vec::from_iter(
        declarations
            .iter()
            .flat_map(|it| declared(*it))
            .map(|it| plan.text(it.name)),
    );
    for parameter in tree::all(root, &["parameter_declaration"]) {
        array_parameter(plan, parameter, &variables);
    }
    let is_void = |it: &Node| plan.field(*it, "type") == "void";
    let pointers = declarations.into_iter().filter(is_void).flat_map(declared);
    let functions = tree::all(root, &["function_definition"])
        .into_iter()
        .filter(is_void);
    let names = (pointers.filter(|it| it.is_pointer).map(|it| it.name))
        .chain(functions.filter_map(function_name));
    let mut untyped = Vec::from_iter(names.map(|it| plan.text(it)));
    untyped.extend(["memcpy", "memmove", "memset", "bsearch"]);
    for part in tree::all(root, &["init_declarator"]) {
        let value = part.child_by_field_name("value");
        let name = value.map(|it| plan.text(it.child_by_field_name("function").unwrap_or(it)));
        let is_pointer = plan.field(part, "declarator").starts_with('*');
        if let Some(value) =
            value.filter(|_| is_pointer && untyped.contains(&name.unwrap_or_default()))
        {
            plan.insert(value.start_byte(), format!("({Q}Untyped) "));
        }
    }
}

/// One whose size is a variable. With three sizes or more, it is left for the compiler to refuse.
fn array_parameter(plan: &mut Plan, parameter: Node, variables: &[&str]) -> Option<()> {
    let array = declared(parameter).pop()?;
    let is_variable = |size: &Node| {
        tree::words(plan.text(*size))
            .iter()
            .any(|it| variables.contains(it))
    };
    let is_row_pointer = array.is_pointer && plan.text(parameter).contains("(*");
    let (height, width) = match array.sizes[..] {
        [Some(width)] if is_row_pointer && is_variable(&width) => (None, width),
        [Some(width), height] if !array.is_pointer && is_variable(&width) => (height, width),
        [.., Some(first)] if !is_row_pointer && is_variable(&first) => {
            plan.replace(first.byte_range(), "");
            return Some(());
        }
        _ => return None,
    };
    let name = plan.text(array.name);
    let declarator = parameter.child_by_field_name("declarator")?;
    let is_its_function = |it: &Node| function_parameters(*it) == parameter.parent();
    let function = tree::ancestors(parameter).find(|it| it.kind() == "function_definition");
    if let Some(body) = function
        .filter(is_its_function)
        .and_then(|it| it.child_by_field_name("body"))
    {
        // The size of a row would come out as that of a pointer.
        let is_measured = |it: &Node| tree::words(plan.text(*it)).contains(&name);
        if tree::all(body, &["sizeof_expression"])
            .iter()
            .any(is_measured)
        {
            return None;
        }
        let (height, width) = (height.map_or("0", |it| plan.text(it)), plan.text(width));
        plan.insert(
            body.start_byte() + 1,
            format!(" {name}.measure({height}, {width});"),
        );
    }
    plan.insert(parameter.start_byte(), format!("{Q}Grid<"));
    plan.replace(declarator.byte_range(), format!("> {name}"));
    Some(())
}
