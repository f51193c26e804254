//! C++'s globals and classes, and what a function can see of them.

use super::Q;
use super::declarators::{Declared, declared, function_name, function_owner};
use super::functions::function;
use crate::Detail;
use crate::probes::braces::{Inside, Walk};

use crate::probes::tree::{self, children};
use tree_sitter::Node;

/// A file or a namespace, whose variables are reached through `path`.
pub fn items(walk: &mut Walk, list: Node, path: &str) {
    for item in children(list) {
        walk.inside = Inside::default();
        match item.kind() {
            "function_definition" => _ = definition(walk, item),
            "namespace_definition" | "linkage_specification" => {
                let name = walk.plan.field(item, "name");
                let path = if name.is_empty() {
                    path.to_owned()
                } else {
                    format!("{path}{name}::")
                };
                item.child_by_field_name("body")
                    .inspect(|&body| items(walk, body, &path));
            }
            // What these declare may be a template, or not be compiled at all.
            kind if kind == "template_declaration"
                || kind.starts_with("preproc_")
                || kind == "ERROR" =>
            {
                let saved = walk.plan.scoped();
                items(walk, item, path);
                walk.plan.restore(saved);
            }
            "declaration" if !item.has_error() && !has_word(walk, item, "extern") => {
                walk.nested(item);
                for it in variables(walk, item) {
                    let name = walk.plan.text(it.name);
                    walk.plan.shared(name, format!("{path}{name}"));
                }
            }
            _ => walk.nested(item),
        }
    }
}

/// Whether one of a declaration's own specifiers is this.
pub fn has_word(walk: &Walk, declaration: Node, word: &str) -> bool {
    children(declaration)
        .into_iter()
        .any(|it| walk.plan.text(it) == word)
}

pub fn variables<'t>(walk: &Walk, declaration: Node<'t>) -> Vec<Declared<'t>> {
    let is_class = declaration.child_by_field_name("type").is_some_and(|it| {
        matches!(
            it.kind(),
            "template_type" | "qualified_identifier" | "type_identifier"
        )
    });
    let mut all = declared(declaration);
    all.retain(|it| !it.is_function || (is_class && !walk.own.contains(&walk.plan.text(it.name))));
    all
}

pub fn class(walk: &mut Walk, body: Node) {
    let declaration = body.parent().unwrap_or(body);
    let (mut fields, mut statics) = (Vec::new(), Vec::new());
    for member in children(body) {
        let is_static = has_word(walk, member, "static");
        for it in declared(member) {
            match (is_static, it.is_function) {
                (true, _) => statics.push(walk.plan.text(it.name)),
                (false, false) => fields.push(walk.plan.text(it.name)),
                (false, true) => {}
            }
        }
    }
    let name = walk.plan.field(declaration, "name");
    let shown: String = fields
        .iter()
        .map(|it| format!("queens_text.field(\"{it}\", this->{it}); "))
        .collect();
    // A node of a tree is an argument like any other, and its fields are not shared.
    let is_link = |it: Node| {
        it.kind() == "field_declaration"
            && tree::words(walk.plan.field(it, "type")).contains(&name)
            && declared(it).iter().any(|it| !it.is_function)
    };
    if children(body).into_iter().any(is_link) {
        fields = vec!["this"];
    }
    walk.classes.push((name, fields, statics));
    let saved = walk.plan.scoped();
    items(walk, body, "");
    walk.plan.restore(saved);
    if declaration.kind() != "union_specifier"
        && !body.has_error()
        && walk.plan.detail == Detail::Lines
    {
        let name = tree::words(name).first().copied().unwrap_or("struct");
        let show = format!(
            " public: void queens_show({Q}Text& queens_text) const {{ queens_text.open(\"{name}\"); {shown}}} "
        );
        walk.plan.insert(body.end_byte() - 1, show);
    }
}

fn definition(walk: &mut Walk, node: Node) -> Option<()> {
    let name = walk.plan.text(function_name(node)?);
    if has_word(walk, node, "constexpr") || has_word(walk, node, "consteval") {
        return None;
    }
    let holder = tree::ancestors(node).find(|it| it.kind() != "template_declaration");
    let holder = holder
        .filter(|it| it.kind() == "field_declaration_list")
        .and_then(|it| it.parent());
    let owner = holder.map(|it| walk.plan.field(it, "name"));
    let owner = owner.or(function_owner(node).map(|it| walk.plan.text(it)));
    let class = walk
        .classes
        .iter()
        .rfind(|it| Some(it.0) == owner && !it.2.contains(&name));
    let fields = class
        .filter(|_| !has_word(walk, node, "static"))
        .map(|it| it.1.clone());
    let saved = walk.plan.scoped();
    walk.plan
        .bindings
        .retain(|it| !it.code.starts_with("(*this)"));
    for field in fields.unwrap_or_default() {
        let member = if field == "this" {
            String::new()
        } else {
            format!(".{field}")
        };
        walk.plan.shared(field, format!("(*this){member}"));
    }
    if !walk.checks_bounds {
        walk.plan.insert(
            node.start_byte(),
            "__attribute__((no_sanitize(\"bounds\"))) ",
        );
    }
    function(walk, name, node, &[]);
    walk.plan.restore(saved);
    Some(())
}
