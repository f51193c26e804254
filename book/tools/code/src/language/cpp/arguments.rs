//! For C too. Its arrays are pointers, and LeetCode passes their lengths beside them.

use crate::harness::script::{Argument, Entry, Made, Script, Slot, Writer, character, node_fields};
use crate::patterns::regex;
use crate::source::Part;
use crate::value::{Class, Declared, Passed, Shape, Types, items};
use serde_json::Value;

pub static WRITER: Writer = Writer {
    is_dynamic: false,
    moves_arguments: false,
    signature,
    literal,
    bind,
    pass: |script, declared, code, is_kept| match (declared.passed, &declared.shape) {
        _ if is_kept => code,
        // A reference that is not `const` refuses a temporary, but not what assigning to one gives.
        (Passed::ToChange, Shape::List(_)) => format!("{}() = {code}", declared.code),
        (Passed::ToChange, _) => script.variable(|name| bind(declared, name, &code)),
        _ => code,
    },
    follow: |node, link| format!("{node}->{link}"),
    finish,
};

const LENGTH: &str = "returnSize";
const WIDTHS: &str = "returnColumnSizes";

fn is_widths(name: &str) -> bool {
    regex(r"Col(umn)?Sizes?\z").is_match(name)
}

fn is_pointer(declared: &Declared) -> bool {
    declared.code.ends_with(['*', ']'])
}

fn signature(function: Part, types: &Types) -> (Vec<Slot>, Declared) {
    let mut slots: Vec<Slot> = Vec::new();
    for parameter in function.parameters() {
        let mut slot = Slot::around_name(parameter, types);
        let follows_its_array = slots.last().is_some_and(|it| match it.declared.shape {
            Shape::Text => slot.name == format!("{}Size", it.name),
            _ => !it.is_implied,
        });
        let array = slots.iter_mut().rfind(|it| !it.is_implied);
        let array = array
            .map(|it| &mut it.declared)
            .filter(|it| is_pointer(it) && matches!(it.shape, Shape::List(_) | Shape::Text));
        slot.is_implied = [LENGTH, WIDTHS].contains(&&slot.name[..]);
        let is_size = (slot.name.ends_with("Size") && follows_its_array) || is_widths(&slot.name);
        if let Some(array) = array.filter(|_| is_size && !slot.is_implied) {
            slot.is_implied = true;
            // What has a length beside it is no string, but a list of characters.
            let counted = match (&mut array.shape, is_widths(&slot.name)) {
                (Shape::List(row), true) => row,
                _ => array,
            };
            if counted.shape == Shape::Text {
                counted.shape = Shape::List(Box::new(types.read("char")));
            }
        }
        slots.push(slot);
    }
    let declarator = function.text_of("declarator");
    let stars = "*".repeat(declarator.len() - declarator.trim_start_matches('*').len());
    (slots, types.read(&(function.text_of("type") + &stars)))
}

fn bind(declared: &Declared, name: &str, code: &str) -> String {
    match declared.code.ends_with(']') {
        true => format!("__typeof__({code}) {name} = {code}"),
        false => format!("{} {name} = {code}", declared.code),
    }
}

fn literal(script: &mut Script, declared: &Declared, value: &Value) -> String {
    let code = &declared.code;
    match &declared.shape {
        Shape::Optional(_) if value.is_null() => "{}".to_owned(),
        Shape::Optional(inner) => literal(script, inner, value),
        Shape::List(inner) if is_pointer(declared) => {
            let (count, each) = (items(value).count(), braces(script, inner, value));
            // The length of a row may be another parameter.
            let width = items(value).map(|it| items(it).count()).max().unwrap_or(1);
            let item = regex(r"\[[^\]]*[^\]\d][^\]]*\]").replace(&inner.code, format!("[{width}]"));
            on_the_heap(script, &item, count, &each)
        }
        Shape::Text if is_pointer(declared) => {
            let length = value.as_str().map_or(0, str::len) + 1;
            on_the_heap(script, "char", length, &value.to_string())
        }
        // Two bare strings in braces would be taken for the two ends of one.
        Shape::List(inner) if inner.shape == Shape::Text => {
            code.clone() + &braces(script, inner, value)
        }
        Shape::List(inner) => braces(script, inner, value),
        Shape::Tuple(kinds) => {
            let each = kinds
                .iter()
                .zip(items(value))
                .map(|(kind, it)| literal(script, kind, it));
            format!("{{{}}}", Vec::from_iter(each).join(", "))
        }
        Shape::Nodes(class) => {
            let name = code.trim_end_matches('*');
            let name = if name.contains("::") || name.starts_with("struct ") {
                name.to_owned()
            } else {
                [&class.outer[..], std::slice::from_ref(&class.name)]
                    .concat()
                    .join("::")
            };
            match node_fields(class, value, |link| literal(script, declared, link)) {
                fields if fields.is_empty() && name.starts_with("struct ") => "NULL".to_owned(),
                fields if fields.is_empty() => "nullptr".to_owned(),
                // C's, which the program may free.
                fields if name.starts_with("struct ") => {
                    let plain = Class {
                        constructors: Vec::new(),
                        ..class.clone()
                    };
                    let new = |node: &str, _: &str| {
                        format!("{name}* {node} = ({name}*) calloc(1, sizeof({name}))")
                    };
                    script.node(&plain, &fields, "->", new)
                }
                fields if class.takes_links(true) => format!("new {name}{{{}}}", fields.join(", ")),
                fields => script.node(class, &fields, "->", |node, own| {
                    format!("{name}* {node} = new {name}({own})")
                }),
            }
        }
        Shape::Char => character(value),
        Shape::Bool if code == "_Bool" => u8::from(*value == true).to_string(),
        _ => value.to_string(),
    }
}

fn braces(script: &mut Script, inner: &Declared, list: &Value) -> String {
    let each = items(list).map(|item| match &inner.shape {
        // A row that is an array lies inside the outer one.
        Shape::List(cell) if inner.code.ends_with(']') => braces(script, cell, item),
        _ => literal(script, inner, item),
    });
    format!("{{{}}}", Vec::from_iter(each).join(", "))
}

/// Where the program may change or free it, and where the recorder can tell its length.
fn on_the_heap(script: &mut Script, item: &str, count: usize, each: &str) -> String {
    let item = format!("__typeof__({item})");
    let copy = script
        .variable(|name| format!("{item}* {name} = ({item}*) calloc({count}, sizeof({item}))"));
    if count > 0 {
        let model = script.variable(|name| format!("{item} {name}[] = {each}"));
        (script.statements).push(format!("__builtin_memcpy({copy}, {model}, sizeof {model})"));
    }
    copy
}

/// It becomes GNU's expression that is made of statements.
fn finish(mut script: Script, entry: &Entry, mut made: Made) -> String {
    let sizes = |script: &mut Script, at: usize| {
        let rows = match &made.given[at] {
            Argument::Value(list) => {
                Vec::from_iter(items(list).map(|it| items(it).count().to_string()))
            }
            _ => Vec::new(),
        };
        let widths = on_the_heap(
            script,
            "int",
            rows.len(),
            &format!("{{{}}}", rows.join(", ")),
        );
        (rows.len().to_string(), widths)
    };
    let (mut given, mut passed) = (made.passed.iter().enumerate(), Vec::new());
    let (mut last, mut length, mut widths) = (0, None, None);
    for slot in &entry.slots {
        passed.push(match &slot.name[..] {
            _ if !slot.is_implied => {
                let Some((at, code)) = given.next() else {
                    break;
                };
                last = at;
                code.clone()
            }
            LENGTH => length
                .insert(on_the_heap(&mut script, "int", 1, "{0}"))
                .clone(),
            WIDTHS => widths
                .insert(on_the_heap(&mut script, "int*", 1, "{0}"))
                .clone(),
            name if is_widths(name) => sizes(&mut script, last).1,
            _ => match &made.given[last] {
                Argument::Value(list) => items(list).count().to_string(),
                _ => "0".to_owned(),
            },
        });
    }
    let (mut length, mut widths) = (
        length.map(|it| format!("*{it}")),
        widths.map(|it| format!("(*{it})")),
    );
    let mut returns = &entry.returns;
    if let Some((at, slot)) =
        (made.changed.as_ref()).and_then(|it| Some((it.0, entry.given().nth(it.0)?)))
    {
        returns = &slot.declared;
        if is_pointer(returns) && matches!(returns.shape, Shape::List(_)) {
            (length, widths) = Some(sizes(&mut script, at)).unzip();
        }
    }
    made.passed = passed;
    let result = script.result(entry, &made);
    let result = match (&returns.shape, length) {
        (Shape::Text, _) if is_pointer(returns) => format!("(const char*) {result}"),
        (Shape::List(inner), Some(length)) if is_pointer(returns) => {
            let first = script.variable(|name| format!("auto {name} = {result}"));
            with_lengths(&mut script, inner, &first, &length, widths.as_deref())
        }
        _ => result,
    };
    script.block(["{ ", "", "; }"], &result)
}

/// An object with a `begin` and an `end`, for the items that `first` points to.
fn with_lengths(
    script: &mut Script,
    item: &Declared,
    first: &str,
    length: &str,
    widths: Option<&str>,
) -> String {
    let class = |script: &mut Script, item: &str| {
        script.variable(|name| {
            format!(
                "struct {name} {{ typedef {item} const* At; At first; int count; \
                At begin() const {{ return first; }} At end() const {{ return first + (count > 0 ? count : 0); }} }}"
            )
        })
    };
    let name = |it: &Declared| match it.shape {
        Shape::Text if it.code.ends_with('*') => "const char*".to_owned(),
        _ => format!("__typeof__({})", it.code),
    };
    let (Shape::List(cell), Some(widths)) = (&item.shape, widths) else {
        return format!("{}{{{first}, {length}}}", class(script, &name(item)));
    };
    let row = class(script, &name(cell));
    let rows = script.variable(|name| format!("{row}* {name} = new {row}[{length}]"));
    (script.statements).push(format!(
        "for (int at = 0; at < {length}; at++) {rows}[at] = {{{first}[at], {widths}[at]}}"
    ));
    format!("{}{{{rows}, {length}}}", class(script, &row))
}
