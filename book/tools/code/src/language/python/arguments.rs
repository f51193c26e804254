use super::usage;
use crate::harness::script::{Script, Slot, Writer, node_fields};
use crate::patterns::regex;
use crate::source::Part;
use crate::value::{Declared, Shape, Types, items};
use serde_json::Value;

pub static WRITER: Writer = Writer {
    is_dynamic: true,
    moves_arguments: false,
    signature,
    literal,
    bind: |_, name, code| format!("{name} = {code}"),
    pass: |_, _, code, _| code,
    follow: |node, link| format!("{node}.{link}"),
    finish: |mut script, entry, made| {
        let result = script.result(entry, &made);
        script.block(["", "", ""], &result)
    },
};

/// A type is in an annotation, or in the docstring of LeetCode's older template, or is told by use.
fn signature(function: Part, types: &Types) -> (Vec<Slot>, Declared) {
    let text = &function.source().text()[function.node.byte_range()];
    let said = |annotation: String, tag: &str| {
        let line = regex(&format!(r":{}: *(.*)", regex_lite::escape(tag))).captures(text);
        let said = line
            .filter(|_| annotation.is_empty())
            .map_or(annotation, |it| it[1].to_owned());
        (!said.is_empty()).then(|| types.read(&in_angles(&said)))
    };
    let slot = |(name, parameter): (String, Part)| {
        let declared = said(parameter.text_of("type"), &format!("type {name}"));
        let declared = declared.map(|it| {
            match regex(r"Node\b|Nested").is_match(&it.code) && it.holds(|it| *it == Shape::Any) {
                // One of LeetCode's other classes.
                true => Declared {
                    shape: Shape::Unknown,
                    ..it
                },
                false => it,
            }
        });
        let declared = declared.filter(|it| it.shape != Shape::Any);
        let declared = declared.unwrap_or_else(|| usage::parameter(function, &name, types));
        Slot {
            // As LeetCode's template has it.
            is_result: text.contains(&format!("modify {name} in-place")),
            ..Slot::new(name, parameter, declared)
        }
    };
    let parameters = function.parameters().into_iter();
    let slots = Vec::from_iter(parameters.filter(|it| it.0 != "cls").map(slot));
    let returns = said(function.text_of("return_type"), "rtype");
    let returns = returns.unwrap_or_else(|| usage::result(function, &slots, types));
    (slots, returns)
}

/// `List[int] | None` as the other languages would write it.
fn in_angles(annotation: &str) -> String {
    let text = annotation.split(" Do not").next().unwrap_or_default();
    let text = text
        .replace(['"', '\'', ' '], "")
        .replace('[', "<")
        .replace(']', ">");
    match text.strip_suffix("|None") {
        Some(inner) => format!("Optional<{inner}>"),
        None => text,
    }
}

fn literal(script: &mut Script, declared: &Declared, value: &Value) -> String {
    match (&declared.shape, value) {
        (_, Value::Null) => "None".to_owned(),
        (_, Value::Bool(truth)) => if *truth { "True" } else { "False" }.to_owned(),
        (Shape::Optional(inner), _) => literal(script, inner, value),
        (Shape::Nodes(class), _) => {
            let name = [&class.outer[..], std::slice::from_ref(&class.name)]
                .concat()
                .join(".");
            match node_fields(class, value, |link| literal(script, declared, link)) {
                fields if fields.is_empty() => "None".to_owned(),
                fields if class.takes_links(true) => format!("{name}({})", fields.join(", ")),
                fields => script.node(class, &fields, ".", |node, own| {
                    format!("{node} = {name}({own})")
                }),
            }
        }
        (Shape::Tuple(kinds), _) => {
            let each = kinds
                .iter()
                .zip(items(value))
                .map(|(kind, it)| literal(script, kind, it));
            let comma = if kinds.len() == 1 { "," } else { "" };
            format!("({}{comma})", Vec::from_iter(each).join(", "))
        }
        (shape, Value::Array(items)) => {
            let inner = if let Shape::List(inner) = shape {
                inner
            } else {
                declared
            };
            let each = items.iter().map(|it| literal(script, inner, it));
            format!("[{}]", Vec::from_iter(each).join(", "))
        }
        _ => value.to_string(),
    }
}
