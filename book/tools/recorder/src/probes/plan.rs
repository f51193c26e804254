//! The insertions into one file, and the functions and variables that they speak of.

use super::{Probed, Site, conditions};
use crate::{Condition, Detail, FunctionId, RecordedFunction, Scope, Variable, VariableId};
use std::ops::Range;
use tree_sitter::Node;

pub struct Plan<'a> {
    pub source: &'a str,
    pub detail: Detail,
    /// Whether some function has had to go without its lines.
    pub is_partial: bool,
    pub functions: Vec<RecordedFunction>,
    /// What can be named here, the innermost last.
    pub bindings: Vec<Binding>,
    /// The function that is being walked, and where its own bindings start.
    pub current: (FunctionId, usize),
    /// Where the innermost block's bindings start.
    block: usize,
    pub variables: Vec<Variable>,
    conditions: Vec<Condition>,
    sites: Vec<Site>,
    edits: Vec<Edit>,
}

#[derive(Clone, Default)]
pub struct Binding {
    pub name: String,
    /// The expression that reads it.
    pub code: String,
    pub variable: VariableId,
    /// Whether it is sure to have a value here, and may be read.
    pub is_set: bool,
    /// Whether it is another name for something, so that assigning to it is felt elsewhere.
    pub is_alias: bool,
    /// Whether it needs an identity even if it is only a number.
    pub is_lent: bool,
    /// In Rust, whether it can be changed.
    pub is_mutable: bool,
    /// In C++, the dimensions of an array whose size is no part of its type.
    pub rank: usize,
}

struct Edit {
    replaced: Range<usize>,
    text: String,
    /// It may be left out, if the compiler objects to it or to the source up to here.
    optional: Option<usize>,
}

impl<'a> Plan<'a> {
    pub fn new(source: &'a str, detail: Detail) -> Plan<'a> {
        Plan {
            source,
            detail,
            is_partial: false,
            functions: Vec::new(),
            bindings: Vec::new(),
            current: (0, 0),
            block: 0,
            variables: Vec::new(),
            conditions: Vec::new(),
            sites: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The text of a node's field, or nothing.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        (node.child_by_field_name(name)).map_or("", |child| self.text(child))
    }

    /// Insertions at one place keep their order. None may hold a line break.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, replaced: Range<usize>, text: impl Into<String>) {
        let (text, optional) = (text.into().replace('\n', " "), None);
        self.edits.push(Edit {
            replaced,
            text,
            optional,
        });
    }

    /// Keeps a place in that order, for a text that is not known yet.
    pub fn reserve(&mut self, at: usize) -> usize {
        self.insert(at, "");
        self.edits.len() - 1
    }

    pub fn fill(&mut self, reserved: usize, text: String) {
        self.edits[reserved].text = text;
    }

    /// Inserts at the start of `blamed`.
    pub fn offer(&mut self, blamed: Range<usize>, text: impl Into<String>) {
        self.insert(blamed.start, text);
        self.edits.last_mut().expect("just added").optional = Some(blamed.end);
    }

    /// Starts a block, whose bindings end with it, as does what it has assigned.
    pub fn scoped(&mut self) -> Saved {
        let saved = Saved(self.bindings.clone(), self.block, self.current);
        self.block = self.bindings.len();
        saved
    }

    pub fn restore(&mut self, saved: Saved) {
        Saved(self.bindings, self.block, self.current) = saved;
    }

    /// Starts a function. Of the locals round it, those that it `captures` become shared.
    pub fn open(&mut self, name: &str, head: Node, whole: Node, captures: &[&str]) -> Saved {
        let saved = self.scoped();
        for mut binding in std::mem::take(&mut self.bindings) {
            if !self.is_shared(&binding) {
                if !captures.contains(&binding.name.as_str()) {
                    continue;
                }
                binding.variable = self.variable(&binding.name, Scope::Shared, false);
                (binding.is_alias, binding.is_lent) = (true, true);
            }
            self.bindings.push(binding);
        }
        self.block = self.bindings.len();
        self.current = (self.functions.len(), self.block);
        self.functions.push(RecordedFunction {
            name: name.to_owned(),
            line: line(head),
            last_line: whole.end_position().row as u32 + 1,
            ..RecordedFunction::default()
        });
        saved
    }

    pub fn parameter(&mut self, name: &str) -> &mut Binding {
        let function = self.current.0;
        let variable = self.variable(name, Scope::Argument(function), false);
        self.functions[function].parameters.push(variable);
        self.bind(name, variable)
    }

    /// If a class has bound `this`, makes it the function's first argument.
    pub fn own_object(&mut self) {
        if let Some(at) = self.find("this").filter(|&at| self.bindings[at].is_set) {
            self.bindings[at].is_set = false;
            let code = self.bindings[at].code.clone();
            let this = self.parameter("this");
            (this.code, this.is_alias, this.is_lent) = (code, true, true);
        }
    }

    /// One that hides a variable of an outer block is new. Any other of the same name is the same.
    pub fn local(&mut self, name: &str) -> &mut Binding {
        let own = self.current.1..self.bindings.len();
        let hidden = own.rev().find(|&at| self.bindings[at].name == name);
        let variable = match hidden {
            Some(at) if at >= self.block => self.bindings[at].variable,
            _ => self.variable(name, Scope::Local(self.current.0), hidden.is_some()),
        };
        self.bind(name, variable)
    }

    pub fn shared(&mut self, name: &str, code: String) -> &mut Binding {
        let variable = self.variable(name, Scope::Shared, false);
        let binding = self.bind(name, variable);
        (binding.code, binding.is_alias) = (code, true);
        binding
    }

    pub fn is_shared(&self, binding: &Binding) -> bool {
        self.variables[binding.variable].scope == Scope::Shared
    }

    /// The position of the binding that a name means here.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.bindings.iter().rposition(|it| it.name == name)
    }

    /// Those at these positions that can be read here.
    pub fn readable(&self, positions: impl IntoIterator<Item = usize>) -> Vec<Binding> {
        let is_hidden = |at: usize| {
            let (binding, later) = (&self.bindings[at], &self.bindings[at + 1..]);
            (later.iter()).any(|it| it.code == binding.code || it.variable == binding.variable)
        };
        let positions = positions.into_iter();
        let readable = positions.filter(|&at| self.bindings[at].is_set && !is_hidden(at));
        readable.map(|at| self.bindings[at].clone()).collect()
    }

    /// A place to stop, on the line where the node starts.
    pub fn site(&mut self, node: Node) -> usize {
        let guard = conditions::at(node, self.source).map(|(condition, guarded)| {
            let known = self.conditions.iter().position(|it| *it == condition);
            let number = known.unwrap_or(self.conditions.len());
            self.conditions.extend(known.is_none().then_some(condition));
            (number, guarded)
        });
        let own = self.bindings[self.current.1..].iter();
        self.sites.push(Site {
            line: line(node),
            in_scope: own.map(|binding| binding.variable).collect(),
            start: node.start_byte(),
            guard,
        });
        self.sites.len() - 1
    }

    fn variable(&mut self, name: &str, scope: Scope, is_new: bool) -> VariableId {
        let name = name.to_owned();
        let variable = Variable { name, scope };
        let known = self.variables.iter().position(|known| *known == variable);
        known.filter(|_| !is_new).unwrap_or_else(|| {
            self.variables.push(variable);
            self.variables.len() - 1
        })
    }

    fn bind(&mut self, name: &str, variable: VariableId) -> &mut Binding {
        self.bindings.push(Binding {
            name: name.to_owned(),
            code: name.to_owned(),
            variable,
            is_set: true,
            ..Binding::default()
        });
        self.bindings.last_mut().expect("just added")
    }

    /// Whether every function is followed line by line.
    pub fn has_lines(&self) -> bool {
        self.detail == Detail::Lines && !self.is_partial
    }

    /// The source with its insertions, between `before` and `after`.
    pub fn finish(mut self, name: &str, before: &str, after: &str) -> Probed {
        self.edits
            .sort_by_key(|edit| (edit.replaced.start, edit.replaced.end));
        let (mut source, mut done) = (before.to_owned(), 0);
        let mut optional = Vec::new();
        for edit in &self.edits {
            source += &self.source[done.min(edit.replaced.start)..edit.replaced.start];
            done = done.max(edit.replaced.end);
            let text = source.len()..source.len() + edit.text.len();
            if let Some(end) = edit.optional {
                optional.push((text.clone(), text.end + (end - edit.replaced.start)));
            }
            source += &edit.text;
        }
        Probed {
            name: name.to_owned(),
            source: source + &self.source[done..] + "\n" + after,
            detail: if self.is_partial {
                Detail::Calls
            } else {
                self.detail
            },
            language: None,
            lines_before: before.matches('\n').count(),
            functions: self.functions,
            variables: self.variables,
            conditions: self.conditions,
            sites: self.sites,
            optional,
        }
    }
}

/// What to go back to at the end of a block or a function.
pub struct Saved(Vec<Binding>, usize, (FunctionId, usize));

impl Saved {
    /// How many bindings there were.
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

pub fn line(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}
