//! The one reader of a program's text: its comments, its strings, and its syntax
//! tree, seen as the few things that all the languages have.

use crate::patterns::regex;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;
use tree_sitter::{Node, Tree};

/// A program, which may be laid out in any way, and need not compile.
pub struct Source {
    tree: Tree,
    role: fn(Node) -> Role,
    text: String,
    code: String,
    bare: String,
    comments: Vec<Range<usize>>,
    function_names: OnceLock<BTreeSet<String>>,
}

impl Source {
    pub(crate) fn new(text: &str, parse: &dyn Fn(&str) -> Tree, role: fn(Node) -> Role) -> Source {
        let mut source = Source {
            tree: parse(text),
            role,
            text: text.to_owned(),
            code: text.to_owned(),
            bare: text.to_owned(),
            comments: Vec::new(),
            function_names: OnceLock::new(),
        };
        let mut waiting = vec![(source.tree.clone(), 0)];
        while let Some((tree, start)) = waiting.pop() {
            let mut nodes = vec![tree.root_node()];
            let mut cursor = tree.walk();
            while let Some(node) = nodes.pop() {
                let range = start + node.start_byte()..start + node.end_byte();
                match role(node) {
                    Role::Comment => {
                        blank(&mut source.code, range.clone());
                        blank(&mut source.bare, range.clone());
                        source.comments.push(range);
                    }
                    Role::Quoted => blank(&mut source.bare, range),
                    Role::Unparsed if start == 0 => {
                        waiting.push((parse(&text[range.clone()]), range.start));
                    }
                    _ => nodes.extend(node.named_children(&mut cursor)),
                }
            }
        }
        source
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text with spaces for its comments, so that every byte keeps its place.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The same, with spaces too for what is in quotation marks.
    pub fn bare(&self) -> &str {
        &self.bare
    }

    /// Whether a regular expression matches the [`bare`](Self::bare) text.
    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.bare)
    }

    /// Whether any of these bytes is in a comment.
    pub(crate) fn has_comment_in(&self, bytes: Range<usize>) -> bool {
        (self.comments.iter()).any(|it| it.start < bytes.end && bytes.start < it.end)
    }

    /// Whether a function has this name.
    pub(crate) fn defines(&self, name: &str) -> bool {
        let names = || self.root().all(Role::Function).map(Part::name).collect();
        self.function_names.get_or_init(names).contains(name)
    }

    pub fn root(&self) -> Part<'_> {
        Part {
            node: self.tree.root_node(),
            source: self,
        }
    }
}

fn blank(text: &mut String, range: Range<usize>) {
    let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let spaces: String = text[range.clone()].bytes().map(blank).collect();
    text.replace_range(range, &spaces);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A lambda counts too, if it is given a name.
    Function,
    /// Any other lambda counts too, since it is mostly the body of a loop.
    Loop,
    If,
    Call,
    Return,
    Break,
    /// Also `+=` and `++`.
    Assignment,
    Declaration,
    Block,
    Comment,
    /// What stands between quotation marks.
    Quoted,
    /// Code that the grammar leaves in one piece: the body of a macro in C++.
    Unparsed,
    Other,
}

/// A node of the tree. Comments are not among them.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub node: Node<'a>,
    source: &'a Source,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Part) -> bool {
        self.node.id() == other.node.id()
    }
}

impl<'a> Part<'a> {
    pub fn role(self) -> Role {
        (self.source.role)(self.node)
    }

    pub fn source(self) -> &'a Source {
        self.source
    }

    /// Whether the grammar could not read all of it.
    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }

    pub fn last_line(self) -> usize {
        self.node.end_position().row + 1
    }

    pub fn text(self) -> String {
        squeezed(&self.source.code[self.node.byte_range()])
    }

    pub fn field(self, name: &str) -> Option<Part<'a>> {
        Some(self.with(self.node.child_by_field_name(name)?))
    }

    fn first_field(self, names: &[&str]) -> Option<Part<'a>> {
        names.iter().find_map(|name| self.field(name))
    }

    /// Empty if there is no such field.
    pub fn text_of(self, field: &str) -> String {
        self.field(field).map(Part::text).unwrap_or_default()
    }

    /// A loop without its body.
    pub fn header(self) -> String {
        self.text().replacen(&self.text_of("body"), "", 1)
    }

    /// Of a function or of a call, without any object or class before it.
    pub fn name(self) -> String {
        let named = match self.kind() {
            "lambda" | "lambda_expression" => {
                (self.parent()).and_then(|it| it.first_field(&["name", "declarator", "left"]))
            }
            _ => self.first_field(&["name", "function", "declarator"]),
        };
        let text = named.map(Part::text).unwrap_or_default();
        let path = match self.role() {
            Role::Call => &text,
            _ => text.split('(').next().unwrap_or_default(),
        };
        words(path).last().unwrap_or_default().to_owned()
    }

    /// A function's, each with its name. `self` is left out, as a call leaves it out.
    pub fn parameters(self) -> Vec<(String, Part<'a>)> {
        // C++ has them further in, for each `*` or `&` of what is returned.
        let inner = |it: &Part<'a>| match it.kind() {
            "reference_declarator" => it.children().pop(),
            _ => it.field("declarator"),
        };
        let list = std::iter::successors(Some(self), inner).find_map(|it| it.field("parameters"));
        let named = list
            .into_iter()
            .flat_map(Part::children)
            .filter_map(|parameter| {
                let name = parameter
                    .all(Role::Other)
                    .find(|part| part.kind() == "identifier")?;
                Some((name.text(), parameter))
            });
        named.filter(|(name, _)| name != "self").collect()
    }

    pub fn arguments(self) -> Vec<Part<'a>> {
        self.field("arguments")
            .map(Part::children)
            .unwrap_or_default()
    }

    pub fn children(self) -> Vec<Part<'a>> {
        let mut cursor = self.node.walk();
        self.node
            .named_children(&mut cursor)
            .map(|node| self.with(node))
            .filter(|part| part.role() != Role::Comment)
            .collect()
    }

    /// A body's statements, with or without braces round them.
    pub fn statements(self) -> Vec<Part<'a>> {
        match (self.role(), self.kind()) {
            (Role::Block, _) => self.children().into_iter().map(Part::unwrapped).collect(),
            (_, "else_clause") => self
                .children()
                .into_iter()
                .flat_map(Part::statements)
                .collect(),
            _ => vec![self.unwrapped()],
        }
    }

    /// The expression, if this is a statement that is made of one.
    pub fn unwrapped(self) -> Part<'a> {
        match (self.kind(), &self.children()[..]) {
            ("expression_statement", &[inner]) => inner,
            _ => self,
        }
    }

    /// Itself and all within it that has this role, in the order of the source.
    pub fn all(self, role: Role) -> impl Iterator<Item = Part<'a>> {
        let mut waiting = vec![self];
        let each = std::iter::from_fn(move || {
            let part = waiting.pop()?;
            waiting.extend(part.children().into_iter().rev());
            Some(part)
        });
        each.filter(move |part| part.role() == role)
    }

    pub fn parent(self) -> Option<Part<'a>> {
        Some(self.with(self.node.parent()?))
    }

    /// What holds it, from the nearest outwards.
    pub fn around(self) -> impl Iterator<Item = Part<'a>> {
        std::iter::successors(self.parent(), |part| part.parent())
    }

    pub fn nearest(self, role: Role) -> Option<Part<'a>> {
        self.around().find(|part| part.role() == role)
    }

    pub fn holds(self, other: Part) -> bool {
        let (outer, inner) = (self.node.byte_range(), other.node.byte_range());
        outer.start <= inner.start && inner.end <= outer.end
    }

    pub fn is_before(self, other: Part) -> bool {
        self.node.end_byte() <= other.node.start_byte()
    }

    pub fn mentions(self, name: &str) -> bool {
        words(&self.text()).any(|word| word == name)
    }

    fn with(self, node: Node<'a>) -> Part<'a> {
        Part { node, ..self }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c))
        .filter(|word| !word.is_empty())
}

/// With no space but between two words: `for(int col=0;col<n;col++)`.
fn squeezed(code: &str) -> String {
    let mut text = String::new();
    for piece in code.split_whitespace() {
        if text.ends_with(is_in_word) && piece.starts_with(is_in_word) {
            text.push(' ');
        }
        text += piece;
    }
    text
}
