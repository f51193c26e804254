//! A value is written by its `Debug`. This sees that each of the program's types has one, that
//! one written by hand is not run for us, and that a node of a list or a tree has an identity.
//! So has a field that may be lent by itself.

use super::{Q, Walk};
use crate::probes::tree::{self, children};
use regex_lite::Regex;
use tree_sitter::Node;

impl<'a> Walk<'a> {
    /// For a struct or an enum.
    pub fn give_debug(&mut self, item: Node) {
        let name = self.plan.field(item, "name");
        if let Some(method) = self.by_hand(item) {
            return self.bypass(item, method);
        }
        let before = std::iter::successors(item.prev_named_sibling(), Node::prev_named_sibling);
        let mut attributes =
            before.take_while(|it| !it.kind().ends_with("_item") || it.kind() == "attribute_item");
        let derive = attributes
            .find(|it| it.kind() == "attribute_item" && self.plan.text(*it).contains("Debug"));
        if derive.is_none() && tree::words(self.plan.field(item, "body")).contains(&"dyn") {
            return;
        }
        let fields = self.fields(item);
        let is_node = self.links_to_itself(item);
        let is_ours = is_node || fields.iter().any(|it| self.is_slot(item, it));
        let Some(head) = self.head_of_debug(item).filter(|_| is_ours) else {
            if derive.is_none() {
                self.plan.offer(item.byte_range(), "#[derive(Debug)] ");
            }
            return;
        };
        let field = |it: &&str| self.field(item, it, format!("&self.{it}"));
        let fields: String = fields.iter().map(field).collect();
        let mut write = format!("out.debug_struct(\"{name}\"){fields}.finish()");
        if is_node {
            write = format!("{Q}::node(self, out, &|out| {write})");
        }
        let debug = format!(
            " {head} {{ fn fmt(&self, out: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {{ {write} }} }} "
        );
        let (end, word) = (
            item.end_byte(),
            Regex::new(r"(\w*::)*Debug *,?").expect("valid"),
        );
        match derive.and_then(|it| Some((it.start_byte(), word.find(self.plan.text(it))?))) {
            Some((start, word)) => {
                self.plan
                    .replace(start + word.start()..start + word.end(), "");
                self.plan.insert(end, debug);
            }
            None => self.plan.offer(end..end, debug),
        }
    }

    /// As `derive` would write it. Nothing but for a struct with named fields and no `where`.
    fn head_of_debug(&self, item: Node) -> Option<String> {
        const DEBUG: &str = "::std::fmt::Debug";
        let body = item.child_by_field_name("body")?;
        let head = &self.plan.source[item.start_byte()..body.start_byte()];
        if body.kind() != "field_declaration_list"
            || head.contains(['=', '/'])
            || tree::words(head).contains(&"where")
        {
            return None;
        }
        let (mut names, mut bounds) = (String::new(), String::new());
        let parameters = item.child_by_field_name("type_parameters");
        for parameter in parameters.map_or(Vec::new(), children) {
            let declared = self.plan.text(parameter).split(':').next()?;
            let name = declared.trim_start_matches("const ");
            names += &format!("{name}, ");
            if name == declared && !name.starts_with('\'') {
                bounds += &format!("{name}: {DEBUG}, ");
            }
        }
        let [name, parameters] = ["name", "type_parameters"].map(|it| self.plan.field(item, it));
        Some(format!(
            "impl{parameters} {DEBUG} for {name}<{names}> where {bounds}"
        ))
    }

    /// The call that writes one field.
    fn field(&self, item: Node, name: &str, mut written: String) -> String {
        if self.is_slot(item, name) {
            written = format!("&{Q}::Slot(&self.{name}, {written})");
        }
        format!(".field(\"{}\", {written})", name.trim_start_matches("r#"))
    }

    /// Whether a field seems to be lent by itself, as each is to a method that may change it.
    fn is_slot(&self, item: Node, field: &str) -> bool {
        let lent =
            format!(r"&mut\s[^,;=]*\.{field}\b|\.{field}\.(as|iter|split\w*)_(deref_)?mut\(");
        let changes_it = |it: &Node| {
            self.plan.field(*it, "type").split('<').next() == Some(self.plan.field(item, "name"))
                && self.plan.text(*it).contains("&mut self")
        };
        let blocks = item.parent().map_or(Vec::new(), children);
        let mut blocks = blocks.into_iter().filter(|it| it.kind() == "impl_item");
        Regex::new(&lent).is_ok_and(|it| it.is_match(self.plan.source))
            || (blocks.any(|it| changes_it(&it)) && !self.links_to_itself(item))
    }

    /// Directly, or through an alias such as `type Link = Option<Box<Node>>`.
    pub fn links_to_itself(&self, item: Node) -> bool {
        let name = self.plan.field(item, "name");
        let aliases = item.parent().map_or(Vec::new(), children).into_iter();
        let aliases = aliases.filter(|it| {
            it.kind() == "type_item" && tree::words(self.plan.text(*it)).contains(&name)
        });
        let mut names = aliases
            .map(|it| self.plan.field(it, "name"))
            .chain([name, "Self"]);
        let words = tree::words(self.plan.field(item, "body"));
        names.any(|name| words.contains(&name))
    }

    fn fields(&self, item: Node) -> Vec<&'a str> {
        let fields = tree::all(item, &["field_declaration"]).into_iter();
        fields.map(|it| self.plan.field(it, "name")).collect()
    }

    /// The `fmt` of its `impl Debug`.
    fn by_hand<'t>(&self, item: Node<'t>) -> Option<Node<'t>> {
        let name = self.plan.field(item, "name");
        let is_its_debug = |it: &Node| {
            self.plan.field(*it, "trait").ends_with("Debug")
                && tree::words(self.plan.field(*it, "type")).first() == Some(&name)
        };
        let all = tree::all(item.parent()?, &["impl_item"]);
        tree::outermost(all.into_iter().find(is_its_debug)?, &["function_item"]).pop()
    }

    /// Has the method write the fields, or the variant, and return.
    fn bypass(&mut self, item: Node, method: Node) {
        let (name, parts) = (
            self.plan.field(item, "name"),
            item.child_by_field_name("body"),
        );
        let shown =
            |field: &str| format!("&format_args!(\"{{}}\", {Q}::Shown(&self.{field}).text())");
        let mut write = match parts {
            Some(parts) if item.kind() == "enum_item" => {
                let arm = |it: Node| {
                    let variant = self.plan.field(it, "name");
                    let more = if it.child_by_field_name("body").is_some() {
                        "(..)"
                    } else {
                        ""
                    };
                    format!("Self::{variant} {{ .. }} => \"{variant}{more}\", ")
                };
                let arms: String = tree::outermost(parts, &["enum_variant"])
                    .into_iter()
                    .map(arm)
                    .collect();
                format!("out.write_str(match *self {{ {arms}}})")
            }
            Some(parts) if parts.kind() == "ordered_field_declaration_list" => {
                let places = 0..tree::fields(parts, "type").len();
                let fields: String = places
                    .map(|at| format!(".field({})", shown(&at.to_string())))
                    .collect();
                format!("out.debug_tuple(\"{name}\"){fields}.finish()")
            }
            _ => {
                let field = |it: &&str| self.field(item, it, shown(it));
                let fields: String = self.fields(item).iter().map(field).collect();
                format!("out.debug_struct(\"{name}\"){fields}.finish()")
            }
        };
        if item.kind() == "struct_item" && self.links_to_itself(item) {
            write = format!("{Q}::node(self, out, &|out| {write})");
        }
        let parameters = method
            .child_by_field_name("parameters")
            .map_or(Vec::new(), children);
        if let (Some(out), Some(body)) = (parameters.last(), method.child_by_field_name("body")) {
            let (out, start) = (self.plan.field(*out, "pattern"), body.start_byte() + 1);
            let bypass = format!(" if {Q}::is_looking() {{ let out = {out}; return {write}; }} ");
            self.plan.offer(start..start, bypass);
        }
    }
}
