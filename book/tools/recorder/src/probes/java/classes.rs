//! Java's classes, and the fields that their methods share.

use super::functions::function;
use crate::probes::braces::{Inside, Walk};
use crate::probes::plan::Plan;
use crate::probes::tree::{self, children, fields};
use tree_sitter::Node;

pub fn is_static(plan: &Plan, member: Node) -> bool {
    let modifiers = member.child(0).filter(|it| it.kind() == "modifiers");
    let is_always = matches!(
        member.kind(),
        "enum_declaration" | "interface_declaration" | "record_declaration"
    );
    is_always || modifiers.is_some_and(|it| tree::words(plan.text(it)).contains(&"static"))
}

pub fn class(walk: &mut Walk, body: Node) {
    let saved = walk.plan.scoped();
    let declaration = body.parent().unwrap_or(body);
    let name = match declaration.kind() {
        "enum_constant" => "",
        _ => walk.plan.field(declaration, "name"),
    };
    let mut members = children(body);
    let later = members.pop_if(|it| it.kind() == "enum_body_declarations");
    members.extend(later.into_iter().flat_map(children));
    if is_static(&walk.plan, declaration) {
        leave_object(walk);
    }
    members.sort_by_key(|it| it.kind() != "field_declaration");
    let count = members
        .iter()
        .take_while(|it| it.kind() == "field_declaration" && !name.is_empty())
        .count();
    // A node of a tree is an argument like any other, and its fields are not shared.
    let is_link = |it: &Node| {
        !is_static(&walk.plan, *it) && tree::words(walk.plan.field(*it, "type")).contains(&name)
    };
    let is_linked = members[..count].iter().any(is_link);
    if is_linked {
        walk.plan.shared("this", format!("{name}.this"));
    }
    for &field in &members[..count] {
        if is_linked && !is_static(&walk.plan, field) {
            continue;
        }
        let through = if is_static(&walk.plan, field) {
            "."
        } else {
            ".this."
        };
        for declarator in fields(field, "declarator") {
            let field = walk.plan.field(declarator, "name");
            walk.plan.shared(field, format!("{name}{through}{field}"));
        }
    }
    for member in members {
        let saved = walk.plan.scoped();
        walk.inside = Inside::default();
        if is_static(&walk.plan, member) || member.kind() == "static_initializer" {
            leave_object(walk);
        }
        match member.kind() {
            "method_declaration" | "constructor_declaration" => {
                function(walk, walk.plan.field(member, "name"), member, &[]);
            }
            "enum_constant" => {}
            _ => walk.nested(member),
        }
        walk.plan.restore(saved);
    }
    walk.plan.restore(saved);
}

/// In a static place there is no object.
fn leave_object(walk: &mut Walk) {
    (walk.plan.bindings).retain(|it| !tree::words(&it.code).contains(&"this"));
}
