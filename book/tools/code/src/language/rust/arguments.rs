use crate::harness::script::{Slot, Writer, character, node_fields};
use crate::patterns::regex;
use crate::source::Part;
use crate::value::{Class, Declared, Passed, Shape, Types, items};
use serde_json::Value;

pub static WRITER: Writer = Writer {
    is_dynamic: false,
    moves_arguments: true,
    signature,
    literal: |_, declared, value| literal(declared, value),
    bind: |_, name, code| format!("let mut {name} = {code}"),
    pass: |_, declared, code, is_kept| match declared.passed {
        Passed::Itself if is_kept => format!("{code}.clone()"),
        _ => lent(declared, code),
    },
    follow: |node, link| {
        format!("std::cell::RefCell::borrow({node}.as_ref().unwrap()).{link}.clone()")
    },
    finish: |mut script, entry, made| {
        let result = script.result(entry, &made);
        script.block(["{ ", "", " }"], &result)
    },
};

fn signature(function: Part, types: &Types) -> (Vec<Slot>, Declared) {
    let slot = |(name, parameter): (String, Part)| {
        let mut declared = types.read(&parameter.text_of("type"));
        spell_links(&mut declared, types);
        Slot {
            is_optional: false,
            ..Slot::new(name, parameter, declared)
        }
    };
    let returns = function.field("return_type").map(Part::text);
    let slots = function.parameters().into_iter().map(slot).collect();
    (slots, types.read(returns.as_deref().unwrap_or("void")))
}

/// The type of a link says how a node is wrapped, and may be an alias.
fn spell_links(declared: &mut Declared, types: &Types) {
    match &mut declared.shape {
        Shape::List(inner) => spell_links(inner, types),
        Shape::Nodes(class) => class
            .fields
            .iter_mut()
            .for_each(|it| it.1 = types.plain(&it.1)),
        _ => {}
    }
}

fn lent(declared: &Declared, code: String) -> String {
    match declared.passed {
        Passed::ToChange => format!("&mut {code}"),
        Passed::ToRead if declared.code != "str" => format!("&{code}"),
        _ => code,
    }
}

fn literal(declared: &Declared, value: &Value) -> String {
    let item = |kind: &Declared, value| lent(kind, literal(kind, value));
    match &declared.shape {
        Shape::Optional(_) if value.is_null() => "None".to_owned(),
        Shape::Optional(inner) => format!("Some({})", item(inner, value)),
        Shape::List(inner) => {
            let each = Vec::from_iter(items(value).map(|it| item(inner, it))).join(", ");
            match &declared.code {
                code if code.starts_with('[') => format!("[{each}]"),
                code if code.starts_with("Vec<") => format!("vec![{each}]"),
                code => format!("<{code}>::from([{each}])"),
            }
        }
        Shape::Tuple(kinds) => {
            let each = kinds
                .iter()
                .zip(items(value))
                .map(|(kind, it)| item(kind, it));
            format!("({})", Vec::from_iter(each).join(", "))
        }
        Shape::Nodes(class) => node(class, &declared.code, value),
        Shape::Text if declared.code != "str" => format!("String::from({value})"),
        Shape::Char => character(value),
        _ => value.to_string(),
    }
}

/// `held` is the type that holds it, such as `Option<Box<ListNode>>`.
fn node(class: &Class, held: &str, value: &Value) -> String {
    let link = class.fields.iter().find(|it| it.0 == class.links[0]);
    let link = match link.map(|it| &it.1[..]) {
        Some("") | None if class.is_tree() => "Option<Rc<RefCell<_>>>",
        Some("") | None => "Option<Box<_>>",
        Some(declared) => declared,
    };
    let fields = node_fields(class, value, |it| node(class, link, it));
    if fields.is_empty() {
        return "None".to_owned();
    }
    let names = [&class.value().0[..]]
        .into_iter()
        .chain(class.links.iter().copied());
    let fields = Vec::from_iter(
        names
            .zip(fields)
            .map(|(name, code)| format!("{name}: {code}")),
    );
    let holders = Vec::from_iter(regex(r"\b(Option|Box|Rc|RefCell)\b|&(mut)?").find_iter(held));
    let wrap = |code, holder: &regex_lite::Match| match holder.as_str() {
        "Option" => format!("Some({code})"),
        "Box" => format!("Box::new({code})"),
        "Rc" => format!("std::rc::Rc::new({code})"),
        "RefCell" => format!("std::cell::RefCell::new({code})"),
        reference => format!("{reference} {code}"),
    };
    let bare = format!("{} {{ {} }}", class.name, fields.join(", "));
    holders.iter().rev().fold(bare, wrap)
}
