//! A type as a program declares it, in any of the languages, and the values that suit it.

use super::class::Class;
use super::notation::start;
use crate::patterns::regex;
use crate::source::{Part, Role, words};
use queens_words::{Message, msg};
use serde_json::Value;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    pub shape: Shape,
    /// As the language writes it, with no alias, `const` or `&`.
    pub(crate) code: String,
    pub(crate) passed: Passed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passed {
    Itself,
    /// By a reference that is only read.
    ToRead,
    ToChange,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Whole(RangeInclusive<i128>),
    Real,
    Bool,
    Char,
    Text,
    List(Box<Declared>),
    Tuple(Vec<Declared>),
    Optional(Box<Declared>),
    Nodes(Class),
    /// What a `void` function returns.
    Nothing,
    /// In Python, whatever it is given.
    Any,
    Unknown,
}

const LISTS: &str = "Vec VecDeque vector deque list List ArrayList LinkedList ArrayDeque Deque \
    Queue Collection Iterable Sequence";

/// What may stand between a link and its node.
const HOLDERS: &str = "Option Optional Box Rc RefCell";

/// The types of one file.
pub(crate) struct Types<'a> {
    root: Part<'a>,
    aliases: Vec<(String, String)>,
    /// Whether it is Python's, where a type limits nothing.
    is_dynamic: bool,
}

impl<'a> Types<'a> {
    pub fn of(root: Part<'a>, is_dynamic: bool) -> Types<'a> {
        let mut aliases = Vec::new();
        for part in root.all(Role::Other) {
            match part.kind() {
                "type_item" | "alias_declaration" => {
                    aliases.push((part.text_of("name"), part.text_of("type")));
                }
                "type_definition" => aliases.extend(typedefs(part)),
                "preproc_def" => aliases.push((part.text_of("name"), part.text_of("value"))),
                _ => {}
            }
        }
        aliases.retain(|(name, meaning)| !words(meaning).any(|it| it == name));
        Types {
            root,
            aliases,
            is_dynamic,
        }
    }

    /// With its aliases written out, and without the words that change no value.
    pub fn plain(&self, text: &str) -> String {
        let meaning = |word: &regex_lite::Captures| {
            let alias = self.aliases.iter().find(|it| it.0 == word[0]);
            alias.map_or(&word[0], |it| &it.1).to_owned()
        };
        // An alias may be made of others.
        let word = regex(r"\w+");
        let text = (0..4).fold(text.to_owned(), |text, _| {
            word.replace_all(&text, meaning).into_owned()
        });
        let idle = regex(r"\b(const|final|_*restrict|register)\b ?|'\w+ ?");
        idle.replace_all(&text, "").trim().to_owned()
    }

    pub fn read(&self, text: &str) -> Declared {
        let plain = self.plain(text);
        let (code, passed) = if let Some(code) = plain.strip_prefix("&mut") {
            (code, Passed::ToChange)
        } else if let Some(code) = plain.strip_prefix('&') {
            (code, Passed::ToRead)
        } else if let Some(code) = plain.strip_suffix('&') {
            match words(text).any(|it| it == "const") {
                true => (code, Passed::ToRead),
                false => (code, Passed::ToChange),
            }
        } else {
            (&plain[..], Passed::Itself)
        };
        let code = code.trim().to_owned();
        let shape = match self.shape(&code) {
            Shape::Unknown if self.is_dynamic => Shape::Any,
            shape => shape,
        };
        Declared {
            shape,
            code,
            passed,
        }
    }

    fn shape(&self, code: &str) -> Shape {
        let list = |item: &str| Shape::List(Box::new(self.read(item)));
        let all = |items: &str| Vec::from_iter(split(items).iter().map(|it| self.read(it)));
        let inside = |open, close| code.strip_prefix(open)?.strip_suffix(close);
        if let Some(item) = inside('[', ']') {
            return list(item.rsplit_once(';').map_or(item, |it| it.0));
        } else if let Some(items) = inside('(', ')').filter(|it| !it.is_empty()) {
            return Shape::Tuple(all(items));
        } else if let Some(found) = regex(r"\A(.*?)\[[^\]]*\]((\[[^\]]*\])*)\z").captures(code) {
            return list(&format!("{}{}", &found[1], &found[2]));
        } else if let Some(target) = code.strip_suffix('*') {
            return match self.read(target).shape {
                Shape::Char => Shape::Text,
                nodes @ Shape::Nodes(_) if !target.ends_with('*') => nodes,
                _ => list(target),
            };
        }
        let Some((head, items)) = code.strip_suffix('>').and_then(|it| it.split_once('<')) else {
            return self.named(code);
        };
        let (head, mut items) = (words(head).last().unwrap_or_default(), all(items));
        let is_in = |names| words(names).any(|it| it == head);
        match (head, &items[0].shape) {
            ("pair" | "tuple" | "Tuple", _) => Shape::Tuple(items),
            _ if is_in(LISTS) => Shape::List(Box::new(items.remove(0))),
            (_, nodes @ Shape::Nodes(_)) if is_in(HOLDERS) => nodes.clone(),
            ("Option" | "Optional" | "optional", _) => Shape::Optional(Box::new(items.remove(0))),
            _ => Shape::Unknown,
        }
    }

    fn named(&self, code: &str) -> Shape {
        let has = |word| words(code).any(|it| it == word);
        let whole = |bits: u32, is_signed| match is_signed {
            _ if self.is_dynamic => Shape::Whole(i128::MIN..=i128::MAX),
            true => Shape::Whole(-(1 << (bits - 1))..=(1 << (bits - 1)) - 1),
            false => Shape::Whole(0..=(1 << bits) - 1),
        };
        let name = words(code).last().unwrap_or_default();
        if let Some(found) = regex(r"\A(i|u|int|uint)(8|16|32|64|128|size)(_t)?\z").captures(name) {
            let bits = found[2].parse().unwrap_or(64);
            return whole(bits.min(100), found[1].starts_with('i'));
        }
        match name {
            "double" | "float" | "Double" | "Float" | "f32" | "f64" => Shape::Real,
            "bool" | "boolean" | "Boolean" | "_Bool" => Shape::Bool,
            "char" | "Character" => Shape::Char,
            "str" | "string" | "String" | "string_view" => Shape::Text,
            "void" | "None" => Shape::Nothing,
            "size_t" => whole(64, false),
            "byte" | "Byte" => whole(8, true),
            _ if has("long") || has("Long") => whole(64, !has("unsigned")),
            _ if has("short") || has("Short") => whole(16, !has("unsigned")),
            "int" | "Integer" | "signed" | "unsigned" => whole(32, !has("unsigned")),
            _ => Class::find(self.root, name).map_or(Shape::Unknown, Shape::Nodes),
        }
    }
}

/// `typedef struct Node {…} Node, *Tree;` has two.
fn typedefs(definition: Part) -> Vec<(String, String)> {
    let Some(meant) = definition.field("type") else {
        return Vec::new();
    };
    let meaning = match meant.field("body") {
        Some(_) => format!("struct {}", meant.text_of("name")),
        None => meant.text(),
    };
    let names = definition.children().into_iter();
    let alias = |it: Part| {
        let text = it.text();
        let name = words(&text).next()?.to_owned();
        let meaning = meaning.clone() + &text.replacen(&name, "", 1);
        Some((name, meaning))
    };
    let names = names.filter(|it| meant.is_before(*it));
    names.filter_map(alias).collect()
}

/// At the commas that are in no brackets.
fn split(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_outer_comma = |letter| {
        depth += i32::from("<([".contains(letter)) - i32::from(">)]".contains(letter));
        letter == ',' && depth == 0
    };
    text.split(is_outer_comma).collect()
}

impl Declared {
    /// Whether it, or anything in it, is of such a shape.
    pub(crate) fn holds(&self, test: fn(&Shape) -> bool) -> bool {
        match &self.shape {
            Shape::List(inner) | Shape::Optional(inner) if inner.holds(test) => true,
            Shape::Tuple(items) if items.iter().any(|it| it.holds(test)) => true,
            shape => test(shape),
        }
    }

    /// From LeetCode's form of a value to the one that a harness writes.
    pub(crate) fn accept(&self, value: &Value) -> Result<Value, Message> {
        let whole = (value.as_i64().map(i128::from)).or(value.as_u64().map(i128::from));
        match (&self.shape, value) {
            (Shape::Whole(range), _) if whole.is_some_and(|it| !range.contains(&it)) => {
                Err(msg!("args.range", value = value, kind = self.code))
            }
            (Shape::Whole(_), _) if whole.is_some() => Ok(value.clone()),
            (Shape::Real, Value::Number(number)) => Ok(number.as_f64().into()),
            (Shape::Char, Value::String(text)) if text.chars().count() == 1 => Ok(value.clone()),
            (Shape::Any, _)
            | (Shape::Bool, Value::Bool(_))
            | (Shape::Text, Value::String(_))
            | (Shape::Optional(_), Value::Null) => Ok(value.clone()),
            // Java has a list of `Integer` where the others have one of options.
            (Shape::Whole(_), Value::Null) if self.code == "Integer" => Ok(Value::Null),
            (Shape::Optional(inner), _) => inner.accept(value),
            (Shape::List(inner), Value::String(text)) if inner.shape == Shape::Char => {
                Ok(text.chars().map(String::from).collect())
            }
            (Shape::List(inner), Value::Array(items)) => {
                items.iter().map(|it| inner.accept(it)).collect()
            }
            (Shape::Tuple(kinds), Value::Array(items)) if kinds.len() == items.len() => {
                let pairs = kinds.iter().zip(items);
                pairs.map(|(kind, item)| kind.accept(item)).collect()
            }
            (Shape::Nodes(class), Value::Array(items)) => class.accept(items),
            (Shape::Nodes(class), Value::Null) => class.accept(&[]),
            _ => Err(msg!(
                "args.unsuited",
                value = start(&value.to_string()),
                wanted = msg!(format!("args.wanted.{}", self.wanted())),
                example = self.example(),
            )),
        }
    }

    fn wanted(&self) -> &'static str {
        match &self.shape {
            Shape::Whole(_) => "whole",
            Shape::Real => "real",
            Shape::Bool => "bool",
            Shape::Char => "char",
            Shape::Text => "text",
            Shape::Nodes(class) if class.is_tree() => "tree",
            _ => "list",
        }
    }

    /// A small value that suits it.
    pub(crate) fn example(&self) -> String {
        self.nth_example(1)
    }

    fn nth_example(&self, number: u8) -> String {
        let letter = |later: u8| char::from(b'a' + (number + later - 1) % 26);
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        match &self.shape {
            Shape::Real => format!("{number}.5"),
            Shape::Bool => "true".to_owned(),
            Shape::Char => format!("\"{}\"", letter(0)),
            Shape::Text => format!("\"{}\"", String::from_iter([0, 1, 2].map(letter))),
            Shape::Optional(inner) => inner.nth_example(number),
            Shape::Tuple(items) => list(items.iter().map(|it| it.nth_example(number)).collect()),
            Shape::List(inner) => {
                let step = if matches!(inner.shape, Shape::List(_)) {
                    3
                } else {
                    1
                };
                let numbers = (0..3).map(|at| (number + at * step) % 100);
                list(numbers.map(|it| inner.nth_example(it.max(1))).collect())
            }
            Shape::Nodes(class) if class.is_tree() => "[3,9,20,null,null,15,7]".to_owned(),
            Shape::Nodes(_) => format!("[{number},{},{}]", number + 1, number + 2),
            _ => number.to_string(),
        }
    }
}
