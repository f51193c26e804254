//! A syntax tree, seen as the few things that all four languages have.

use tree_sitter::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Function,
    /// A closure counts too, since it is mostly the body of a loop.
    Loop,
    If,
    Call,
    Return,
    Break,
    /// Also `+=` and `++`.
    Assignment,
    Declaration,
    Block,
    Other,
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub node: Node<'a>,
    pub source: &'a str,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Part) -> bool {
        self.node.id() == other.node.id()
    }
}

impl<'a> Part<'a> {
    /// No two grammars give one name to different things.
    #[rustfmt::skip]
    pub fn role(self) -> Role {
        match self.node.kind() {
            "function_item" | "function_definition" | "method_declaration" => Role::Function,
            "lambda_expression" if self.parent().is_some_and(|it| it.kind() == "init_declarator") => Role::Function,
            "for_expression" | "for_statement" | "enhanced_for_statement" | "for_range_loop"
            | "while_expression" | "while_statement" | "loop_expression" | "do_statement"
            | "generator_expression" | "closure_expression" | "lambda_expression" => Role::Loop,
            "if_expression" | "if_statement" => Role::If,
            "call_expression" | "call" | "method_invocation" => Role::Call,
            "return_expression" | "return_statement" => Role::Return,
            "break_expression" | "break_statement" => Role::Break,
            "assignment_expression" | "assignment" | "compound_assignment_expr"
            | "augmented_assignment" | "update_expression" => Role::Assignment,
            "let_declaration" | "local_variable_declaration" | "declaration" => Role::Declaration,
            "block" | "compound_statement" => Role::Block,
            _ => Role::Other,
        }
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }

    pub fn text(self) -> String {
        squeezed(&self.source[self.node.byte_range()])
    }

    pub fn field(self, name: &str) -> Option<Part<'a>> {
        Some(self.with(self.node.child_by_field_name(name)?))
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
            "lambda_expression" => self.parent().and_then(|it| it.field("declarator")),
            _ => ["name", "function", "declarator"]
                .iter()
                .find_map(|field| self.field(field)),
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
        let list =
            (self.field("parameters")).or_else(|| self.field("declarator")?.field("parameters"));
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

    fn unwrapped(self) -> Part<'a> {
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
