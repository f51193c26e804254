use crate::harness::script::{Script, Slot, Writer, character, node_fields};
use crate::value::{Declared, Shape, items};
use serde_json::Value;

pub static WRITER: Writer = Writer {
    is_dynamic: false,
    moves_arguments: false,
    signature: |function, types| {
        let parameters = function.parameters().into_iter();
        let slots = parameters.map(|it| Slot::around_name(it, types));
        (slots.collect(), types.read(&function.text_of("type")))
    },
    literal,
    bind: |declared, name, code| format!("{} {name} = {code}", type_name(declared)),
    pass: |_, _, code, _| code,
    follow: |node, link| format!("{node}.{link}"),
    // It becomes the body of a lambda.
    finish: |mut script, entry, made| {
        let result = script.result(entry, &made);
        match entry.returns.shape == Shape::Nothing && made.changed.is_none() {
            true => script.block(["{ ", "", "; }"], &result),
            false => script.block(["{ ", "return ", "; }"], &result),
        }
    },
};

/// A class that is declared inside another is named through that.
fn type_name(declared: &Declared) -> String {
    match &declared.shape {
        Shape::Nodes(class) => [&class.outer[..], std::slice::from_ref(&class.name)]
            .concat()
            .join("."),
        Shape::List(inner) if is_array(declared) => type_name(inner) + "[]",
        _ => declared.code.clone(),
    }
}

fn is_array(declared: &Declared) -> bool {
    declared.code.ends_with(']')
}

fn literal(script: &mut Script, declared: &Declared, value: &Value) -> String {
    let name = type_name(declared);
    match &declared.shape {
        _ if value.is_null() => format!("({name}) null"),
        Shape::List(_) if is_array(declared) => {
            format!("new {name} {}", braces(script, declared, value))
        }
        Shape::List(inner) => {
            let class = match name.split('<').next().and_then(|it| it.rsplit('.').next()) {
                Some("LinkedList" | "Deque" | "Queue") => "LinkedList",
                Some("ArrayDeque") => "ArrayDeque",
                _ => "ArrayList",
            };
            let item = type_name(inner);
            let each = items(value).map(|it| match literal(script, inner, it) {
                // Alone, it would be taken for the array of all the items.
                code if code == "null" => format!("({item}) null"),
                code => code,
            });
            let each = Vec::from_iter(each).join(", ");
            format!("new java.util.{class}<{item}>(java.util.Arrays.<{item}>asList({each}))")
        }
        Shape::Nodes(class) => {
            match node_fields(class, value, |link| literal(script, declared, link)) {
                fields if fields.is_empty() => "null".to_owned(),
                fields if class.takes_links(false) => format!("new {name}({})", fields.join(", ")),
                fields => script.node(class, &fields, ".", |node, own| {
                    format!("{name} {node} = new {name}({own})")
                }),
            }
        }
        Shape::Char => character(value),
        _ => match name.to_lowercase().as_str() {
            "long" => format!("{value}L"),
            "float" => format!("{value}f"),
            small @ ("short" | "byte") => format!("({small}) {value}"),
            _ => value.to_string(),
        },
    }
}

/// The rows of an array need no `new` of their own.
fn braces(script: &mut Script, declared: &Declared, value: &Value) -> String {
    match &declared.shape {
        Shape::List(inner) if is_array(declared) => {
            let each = items(value).map(|it| braces(script, inner, it));
            format!("{{{}}}", Vec::from_iter(each).join(", "))
        }
        _ => literal(script, declared, value),
    }
}
