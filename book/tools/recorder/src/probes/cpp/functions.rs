//! C++'s functions and lambdas, and their variables.

use super::Q;
use super::declarators::{declared, function_name, function_parameters};
use super::items::{class, has_word, variables};
use crate::Detail;
use crate::probes::braces::{Dialect, Inside, Walk};
use crate::probes::plan::Binding;
use crate::probes::tree::{self, children};
use tree_sitter::Node;

pub static CPP: Dialect = Dialect {
    prelude: Q,
    then: ", ",
    holds_arguments: true,
    notes_lines: true,
    declare,
    nested: (
        &["lambda_expression", "field_declaration_list"],
        |walk, node| match node.kind() {
            "lambda_expression" => _ = lambda(walk, node),
            _ => class(walk, node),
        },
    ),
    returning,
    see,
};

/// A function, or a lambda that has a name.
pub fn function(walk: &mut Walk, name: &str, node: Node, captures: &[&str]) -> Option<()> {
    let body = node
        .child_by_field_name("body")
        .filter(|it| it.kind() == "compound_statement")?;
    let saved = walk
        .plan
        .open(name, function_name(node).unwrap_or(node), node, captures);
    let has_values = walk.plan.detail == Detail::Lines;
    // Where the parser is lost, a probe might come between a macro's loop and its body.
    let has_lines = has_values && !body.has_error();
    walk.plan.is_partial |= !has_lines && name != "main";
    let arrow = tree::outermost(node, &["trailing_return_type", "compound_statement"]);
    let result = arrow
        .first()
        .and_then(|it| walk.plan.text(*it).strip_prefix("->"));
    let result = result.unwrap_or(walk.plan.field(node, "type"));
    walk.inside = Inside::function(has_lines, result, walk.plan.text(body));
    walk.plan.own_object();
    let mut looks = if has_values {
        walk.shared_looks()
    } else {
        "true".to_owned()
    };
    let parameters = function_parameters(node).map_or(Vec::new(), children);
    for it in parameters.into_iter().flat_map(declared) {
        let name = walk.plan.text(it.name);
        let is_lent = it.is_reference || it.is_pointer || is_lent(walk, name);
        let binding = walk.plan.parameter(name);
        (binding.is_alias, binding.is_lent) = (it.is_reference, is_lent);
    }
    looks.extend(
        walk.plan.bindings[walk.plan.current.1..]
            .iter()
            .map(|it| format!(" && {}", see(it))),
    );
    let id = walk.plan.current.0;
    let opening = format!(
        " auto queens_look = [&] {{ return {looks}; }}; {Q}Frame queens_frame({id}, queens_look); "
    );
    walk.plan.insert(body.start_byte() + 1, opening);
    walk.statements(children(body));
    if has_lines {
        walk.plan
            .insert(body.end_byte() - 1, format!(" {Q}pass({}); ", walk.looks()));
        // The `*` of `void* f()` is not part of its type's node.
        let is_pointer = walk.plan.field(node, "declarator").starts_with('*');
        if name != "main" && (is_pointer || !matches!(result.trim(), "" | "void" | "auto")) {
            // In C that is no fault in itself, but compilers of C++ may put a trap here.
            let is_number = node
                .child_by_field_name("type")
                .is_some_and(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"));
            let escape = if walk.is_c && (is_pointer || is_number) {
                "return 0; "
            } else {
                ""
            };
            walk.plan.insert(
                body.end_byte() - 1,
                format!("{Q}fall(queens_frame); {escape}"),
            );
        }
    }
    walk.plan.restore(saved);
    Some(())
}

/// One with a name has frames. Any other is part of its function, if it matters to the search.
fn lambda(walk: &mut Walk, node: Node) -> Option<()> {
    let body = node.child_by_field_name("body")?;
    let holder = tree::ancestors(node)
        .find(|it| !matches!(it.kind(), "argument_list" | "call_expression"))?;
    // `y_combinator([&](auto self, …) {…})` hands a lambda to itself.
    let parameters = function_parameters(node).map_or(Vec::new(), children);
    let first = parameters.first().and_then(|it| declared(*it).pop());
    let own_name = first.map(|it| walk.plan.text(it.name));
    let own_name = own_name.filter(|name| walk.plan.text(body).contains(&format!("{name}(")));
    let is_named = Some(holder) == node.parent() || own_name.is_some();
    let name = match holder.kind() {
        "init_declarator" if is_named => walk.plan.field(holder, "declarator"),
        "assignment_expression" if is_named => walk.plan.field(holder, "left"),
        _ => own_name.unwrap_or_default(),
    };
    let list = walk.plan.field(node, "captures");
    let captures_all = node.child_by_field_name("captures")?.named_child(0);
    let captures_all = captures_all.is_some_and(|it| it.kind() == "lambda_default_capture");
    let used = tree::all(body, &["identifier"])
        .into_iter()
        .map(|it| walk.plan.text(it));
    let used: Vec<_> = used
        .filter(|name| captures_all || tree::words(list).contains(name))
        .collect();
    let saved = walk.plan.scoped();
    for binding in &mut walk.plan.bindings {
        let is_field =
            binding.code.starts_with("(*this)") && (captures_all || list.contains("this"));
        binding.is_set &=
            binding.code.starts_with("::") || is_field || used.contains(&&binding.name[..]);
    }
    if !name.is_empty() {
        function(walk, name, node, &used);
    } else if walk.inside.has_lines && walk.calls_own(body) {
        parameters.into_iter().for_each(|it| declare(walk, it));
        walk.inside.result = None;
        walk.statement(body);
    }
    walk.plan.restore(saved);
    Some(())
}

fn declare(walk: &mut Walk, node: Node) {
    let is_static = has_word(walk, node, "static");
    let is_plain = node.child_by_field_name("type").is_some_and(|it| {
        matches!(it.kind(), "primitive_type" | "sized_type_specifier") || walk.plan.text(it) == "ll"
    });
    for it in variables(walk, node) {
        let name = walk.plan.text(it.name);
        let is_lent = it.is_reference || it.is_pointer || is_lent(walk, name);
        let is_fixed = |size: &Option<Node>| size.is_none_or(|it| it.kind() == "number_literal");
        let binding = match is_static {
            true => walk.plan.shared(name, name.to_owned()),
            false => walk.plan.local(name),
        };
        binding.is_alias |= it.is_reference;
        binding.is_lent = is_lent;
        binding.rank = if it.sizes.iter().all(is_fixed) {
            0
        } else {
            it.sizes.len()
        };
        // Until it is used, a number or a pointer holds only rubbish.
        let is_rubbish = (is_plain || it.is_pointer) && it.sizes.is_empty() && !it.has_value;
        binding.is_set = !is_rubbish || is_static || node.kind() != "declaration";
    }
}

/// Whether a callee may get at this variable, by its address or by a reference to a number.
fn is_lent(walk: &Walk, name: &str) -> bool {
    let (body, source) = (walk.inside.body, walk.plan.source);
    let has_references = ["int&", "int &", "long&", "long &", "bool&", "bool &", "[&"];
    body.contains(&format!("&{name}")) || has_references.iter().any(|it| source.contains(it))
}

fn see(binding: &Binding) -> String {
    let (variable, code) = (binding.variable, &binding.code);
    if binding.rank == 0 {
        return format!("{Q}see({variable}, {code}, {})", binding.is_lent);
    }
    let level = |depth: usize| format!("{code}{}", "[0]".repeat(depth));
    let sizes: Vec<_> = (0..=binding.rank)
        .map(|it| format!("sizeof {}", level(it)))
        .collect();
    format!(
        "{Q}see_array({variable}, &{}, {{{}}})",
        level(binding.rank),
        sizes.join(", ")
    )
}

fn returning(walk: &Walk, value: Node) -> (String, String) {
    let (function, text) = (walk.plan.current.0, walk.plan.text(value));
    let tap = format!("return {Q}Tap{{{function}}}, ");
    match (value.kind(), walk.inside.result.unwrap_or_default()) {
        // `NULL` itself is a number.
        ("null", _) => (
            format!("{{ {Q}returned({function}, nullptr); return"),
            "; }".to_owned(),
        ),
        // These convert in ways that other expressions do not, and can be evaluated twice.
        ("identifier" | "number_literal" | "true" | "false", _) => (
            format!("{{ {Q}returned({function}, {text}); return"),
            "; }".to_owned(),
        ),
        ("initializer_list", "" | "auto") => ("return".to_owned(), ";".to_owned()),
        ("initializer_list", _) if text == "{}" => ("return".to_owned(), ";".to_owned()),
        ("initializer_list", result) => (format!("{tap}{Q}same<{result}>("), ");".to_owned()),
        _ => (format!("{tap}("), ");".to_owned()),
    }
}
