//! The class of a list's or a tree's nodes: the program's own, or the one that LeetCode supplies.

use super::notation::start;
use crate::patterns::regex;
use crate::source::{Part, Role};
use queens_words::{Message, msg};
use serde_json::{Value, json};
use std::ops::RangeInclusive;

/// The nodes on the way down a list or a tree. Each is an expression inside its parent's.
pub const DEEPEST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub(crate) name: String,
    /// The classes that it is declared in, the outermost first.
    pub(crate) outer: Vec<String>,
    /// Each field, with its type. One that LeetCode supplies has no types.
    pub(crate) fields: Vec<(String, String)>,
    pub(crate) links: &'static [&'static str],
    /// How many arguments each constructor takes.
    pub(crate) constructors: Vec<RangeInclusive<usize>>,
}

/// Of a class's fields, those that make it a binary tree or a linked list.
pub fn links(has_field: impl Fn(&str) -> bool) -> Option<&'static [&'static str]> {
    const LINKS: [&[&str]; 3] = [&["left", "right"], &["lchild", "rchild"], &["next"]];
    (LINKS.into_iter()).find(|links| links.iter().all(|link| has_field(link)))
}

impl Class {
    pub(crate) fn find(root: Part, name: &str) -> Option<Class> {
        let Some(class) = classes(root).find(|it| it.text_of("name") == name) else {
            let links: &[&str] = match name {
                "TreeNode" => &["left", "right"],
                "ListNode" => &["next"],
                _ => return None,
            };
            let names = ["val"].iter().chain(links);
            return Some(Class {
                name: name.to_owned(),
                outer: Vec::new(),
                fields: names.map(|&it| (it.to_owned(), String::new())).collect(),
                links,
                constructors: vec![0..=links.len() + 1],
            });
        };
        let fields = fields(class);
        let links = links(|link| fields.iter().any(|it| it.0 == link))?;
        let is_constructor = |it: &Part| [name, "__init__"].contains(&&it.name()[..]);
        let arguments = |constructor: Part| {
            let all = constructor.parameters();
            all.iter().filter(|it| !it.1.text().contains('=')).count()..=all.len()
        };
        let constructors = class.all(Role::Function).filter(is_constructor);
        let mut outer = Vec::from_iter(class.around().filter_map(|it| it.field("name")));
        outer.reverse();
        (fields.len() > links.len()).then(|| Class {
            name: name.to_owned(),
            outer: outer.into_iter().map(Part::text).collect(),
            fields,
            links,
            constructors: constructors.map(arguments).collect(),
        })
    }

    /// The program's own, and then LeetCode's.
    pub(crate) fn all(root: Part) -> impl Iterator<Item = Class> {
        let supplied = ["TreeNode", "ListNode"].map(str::to_owned);
        let names = classes(root).map(|it| it.text_of("name")).chain(supplied);
        names.filter_map(move |name| Class::find(root, &name))
    }

    pub fn is_tree(&self) -> bool {
        self.links.len() == 2
    }

    /// The field that is no link, and its type.
    pub(crate) fn value(&self) -> &(String, String) {
        let mut others = (self.fields.iter()).filter(|it| !self.links.contains(&&it.0[..]));
        others.next().expect("a class with none is not found")
    }

    /// Whether one expression can give a node its value and its links.
    pub(crate) fn takes_links(&self, by_fields: bool) -> bool {
        let names = self.fields.iter().skip(1).map(|it| &it.0[..]);
        match self.constructors.is_empty() {
            true => by_fields && names.eq(self.links.iter().copied()),
            false => self.takes(1 + self.links.len()),
        }
    }

    pub(crate) fn takes(&self, arguments: usize) -> bool {
        self.constructors.iter().any(|it| it.contains(&arguments))
    }

    /// From values level by level, with `null` for a missing child, to the form of `nodes`.
    pub(crate) fn accept(&self, items: &[Value]) -> Result<Value, Message> {
        let is_number = ["", "int", "i32"].contains(&&self.value().1[..]);
        let is_unsuited = |it: &&Value| it.is_array() || (is_number && it.is_f64());
        if let Some(item) = items.iter().find(is_unsuited) {
            return Err(msg!("args.node-value", value = start(&item.to_string())));
        }
        // For each item, its depth, and where its children start.
        let (mut depths, mut children, mut next) = (vec![1; items.len()], Vec::new(), 1);
        for (at, item) in items.iter().enumerate() {
            children.push(next);
            if item.is_null() {
                continue;
            } else if at >= next {
                return Err(msg!("args.no-parent", value = item));
            } else if depths[at] > DEEPEST {
                return Err(msg!("args.too-deep", limit = DEEPEST));
            }
            let depth = depths[at] + 1;
            (depths.iter_mut().skip(next).take(self.links.len())).for_each(|it| *it = depth);
            next += self.links.len();
        }
        Ok(self.node(items, &children, 0))
    }

    fn node(&self, items: &[Value], children: &[usize], at: usize) -> Value {
        let Some(own) = items.get(at).filter(|it| !it.is_null()) else {
            return json!([]);
        };
        let links =
            (0..self.links.len()).map(|link| self.node(items, children, children[at] + link));
        [own.clone()].into_iter().chain(links).collect()
    }

    /// The links that lead from `node` to the first that has this value.
    pub(crate) fn path(&self, node: &Value, value: &Value) -> Option<Vec<&'static str>> {
        let (own, links) = node.as_array()?.split_first()?;
        if own == value {
            return Some(Vec::new());
        }
        let mut links = self.links.iter().zip(links);
        links.find_map(|(&link, child)| Some([vec![link], self.path(child, value)?].concat()))
    }
}

fn classes(root: Part) -> impl Iterator<Item = Part> {
    let is_class = |it: &Part| it.kind().starts_with("class_") || it.kind().starts_with("struct_");
    let has_fields = |it: &Part| it.kind() != "struct_expression" && it.field("body").is_some();
    root.all(Role::Other).filter(is_class).filter(has_fields)
}

fn fields(class: Part) -> Vec<(String, String)> {
    let mut fields: Vec<(String, String)> = Vec::new();
    let mut add = |name: &str, kind: String| {
        if fields.iter().all(|it| it.0 != name) {
            fields.push((name.to_owned(), kind));
        }
    };
    // Python's are assigned: in a method, or in the body of a data class.
    let assigned = regex(r"(?:^|,)(self\.)?(\w+)");
    let is_python = class.kind() == "class_definition";
    for assignment in class.all(Role::Assignment).filter(|_| is_python) {
        let is_in_body = assignment.nearest(Role::Function).is_none();
        for found in assigned.captures_iter(&assignment.text_of("left")) {
            if (is_in_body || found.get(1).is_some()) && !found[2].starts_with("__") {
                add(&found[2], "object".to_owned());
            }
        }
    }
    let members = class.field("body").map(Part::children).unwrap_or_default();
    for member in members.iter().filter(|it| it.kind() == "field_declaration") {
        let name = |it: Part| match it.kind() {
            "field_identifier" => Some(it.text()),
            "variable_declarator" => Some(it.text_of("name")),
            _ => None,
        };
        for name in member.all(Role::Other).filter_map(name) {
            add(&name, member.text_of("type"));
        }
    }
    fields
}
