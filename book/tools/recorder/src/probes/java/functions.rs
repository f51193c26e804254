//! Java's methods and lambdas.

use super::classes::class;
use crate::Detail;
use crate::probes::braces::{Dialect, Inside, Walk};
use crate::probes::plan::Plan;
use crate::probes::tree::{self, children, fields};
use tree_sitter::Node;

const Q: &str = "QueensProbes.";
const BODIES: [&str; 4] = [
    "class_body",
    "enum_body",
    "interface_body",
    "lambda_expression",
];

pub static JAVA: Dialect = Dialect {
    prelude: Q,
    then: " & ",
    holds_arguments: false,
    notes_lines: false,
    declare,
    nested: (&BODIES, |walk, node| match node.kind() {
        "lambda_expression" => _ = lambda(walk, node),
        _ => class(walk, node),
    }),
    returning: |walk, _| match (walk.plan.current.0, walk.inside.result) {
        (function, Some("")) => (format!("return {Q}returned({function}, "), ");".to_owned()),
        (function, result) => (
            format!("{{ {} queens$result = ", result.unwrap_or_default()),
            format!("; {Q}returned({function}, queens$result); return queens$result; }}"),
        ),
    },
    see: |it| format!("{Q}see({}, {})", it.variable, it.code),
};

/// A method, a constructor, or a lambda that has a name.
pub fn function(walk: &mut Walk, name: &str, node: Node, captures: &[&str]) -> Option<()> {
    let body = node.child_by_field_name("body")?;
    let head = node.child_by_field_name("name").unwrap_or(node);
    let saved = walk.plan.open(name, head, node, captures);
    let has_lines = walk.plan.detail == Detail::Lines;
    let result = walk.plan.field(node, "type");
    let result = if node.child_by_field_name("dimensions").is_some() {
        ""
    } else {
        result
    };
    walk.inside = Inside::function(has_lines, result, "");
    walk.plan.own_object();
    for name in parameters(&walk.plan, node) {
        walk.plan.parameter(name);
    }
    let (id, looks) = (walk.plan.current.0, walk.looks());
    let shared = if has_lines {
        walk.shared_looks()
    } else {
        "true".to_owned()
    };
    let (frame, thrown) = (format!("queens$frame{id}"), format!("queens$thrown{id}"));
    let opening = format!(
        " boolean {frame} = {Q}enter({id}, () -> {shared}); try {{ {Q}pass({looks} && {Q}entered()); "
    );
    let closing = format!(
        " }} catch (Throwable {thrown}) {{ {Q}thrown({id}); throw {thrown}; }} finally {{ {Q}pass({looks}); {Q}leave({frame}); }} "
    );
    if matches!(body.kind(), "block" | "constructor_body") {
        let statements = children(body);
        let first = statements
            .first()
            .filter(|it| it.kind() == "explicit_constructor_invocation");
        walk.plan
            .insert(first.map_or(body.start_byte() + 1, Node::end_byte), opening);
        let is_open = statements
            .last()
            .is_some_and(|it| it.kind() == "expression_statement");
        walk.statements(statements);
        let last = if is_open && has_lines {
            format!("{Q}pass({});", walk.looks())
        } else {
            String::new()
        };
        walk.plan.insert(body.end_byte() - 1, last + &closing);
    } else {
        walk.plan.insert(body.start_byte(), format!("{{{opening}"));
        expression_body(walk, node, body);
        walk.plan.insert(body.end_byte(), closing + "}");
    }
    walk.plan.restore(saved);
    Some(())
}

fn parameters<'a>(plan: &Plan<'a>, function: Node) -> Vec<&'a str> {
    let list = function.child_by_field_name("parameters");
    let all = list.map_or(Vec::new(), |it| {
        if it.kind() == "identifier" {
            vec![it]
        } else {
            children(it)
        }
    });
    let names = all.into_iter().filter_map(|it| match it.kind() {
        "identifier" => Some(it),
        "spread_parameter" => children(it).pop()?.child_by_field_name("name"),
        _ => it.child_by_field_name("name"),
    });
    names
        .map(|it| plan.text(it))
        .filter(|name| *name != "_")
        .collect()
}

/// One with a name has frames. Any other is part of its function, if it matters to the search.
fn lambda(walk: &mut Walk, node: Node) -> Option<()> {
    let (holder, body) = (node.parent()?, node.child_by_field_name("body")?);
    let name = match holder.kind() {
        "variable_declarator" => walk.plan.field(holder, "name"),
        "assignment_expression" => walk.plan.field(holder, "left"),
        _ => "",
    };
    // Only those that it uses already are sure to be final.
    let is_variable = |it: &Node| {
        let as_field = |name| {
            it.parent()
                .and_then(|parent| parent.child_by_field_name(name))
        };
        as_field("field") != Some(*it) && as_field("name") != Some(*it)
    };
    let used = tree::all(body, &["identifier"])
        .into_iter()
        .filter(is_variable);
    let used: Vec<_> = used.map(|it| walk.plan.text(it)).collect();
    if !name.is_empty() {
        return function(walk, name, node, &used);
    }
    (walk.inside.has_lines && walk.calls_own(body)).then_some(())?;
    let saved = walk.plan.scoped();
    for binding in &mut walk.plan.bindings[walk.plan.current.1..] {
        binding.is_set &= used.contains(&binding.name.as_str());
    }
    for name in parameters(&walk.plan, node) {
        walk.plan.local(name);
    }
    walk.inside.result = None;
    if body.kind() == "block" {
        walk.statement(body);
    } else {
        walk.plan.insert(body.start_byte(), "{ ");
        expression_body(walk, node, body);
        walk.plan.insert(body.end_byte(), " }");
    }
    walk.plan.restore(saved);
    Some(())
}

/// Makes a statement of a lambda's expression. Whether that returns a value is told by its surroundings.
fn expression_body(walk: &mut Walk, lambda: Node, body: Node) {
    let taker = lambda.parent().and_then(|it| it.parent()).unwrap_or(lambda);
    let around = format!(
        "{} {}",
        walk.plan.field(taker, "name"),
        walk.plan.field(taker, "type")
    );
    let takes_none = [
        "forEach",
        "ifPresent",
        "execute",
        "Thread",
        "Runnable",
        "Consumer",
    ];
    let called = format!("void {}(", walk.plan.field(body, "name"));
    let is_void =
        takes_none.iter().any(|it| around.contains(it)) || walk.plan.source.contains(&called);
    let (before, after) = match (is_void, walk.inside.result) {
        (true, _) => (String::new(), ";".to_owned()),
        (false, None) => ("return ".to_owned(), ";".to_owned()),
        (false, Some(_)) => (JAVA.returning)(walk, body),
    };
    let effect = walk.effect(body);
    let probe = walk.stop(body, effect);
    walk.plan.insert(body.start_byte(), probe + &before);
    walk.nested(body);
    walk.plan.insert(body.end_byte(), after);
}

fn declare(walk: &mut Walk, node: Node) {
    let is_loop = node.kind() == "enhanced_for_statement";
    for declarator in if is_loop {
        vec![node]
    } else {
        fields(node, "declarator")
    } {
        let name = walk.plan.field(declarator, "name");
        walk.plan.local(name).is_set = declarator.child_by_field_name("value").is_some();
    }
}
