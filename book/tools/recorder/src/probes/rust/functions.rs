//! Rust's functions and closures: their frames, arguments and results.

use super::{Q, Walk};
use crate::probes::tree::{self, children};
use tree_sitter::Node;

impl Walk<'_> {
    /// A function, or a closure that has a name.
    pub fn function(&mut self, name: &str, item: Node, captures: &[&str]) -> Option<()> {
        let body = item.child_by_field_name("body")?;
        let parameters = children(item.child_by_field_name("parameters")?);
        let saved = self.plan.open(name, item, item, captures);
        let declared = self.plan.field(item, "return_type");
        let result = match declared {
            "" if item.kind() == "function_item" => ": ()".to_owned(),
            "" | "!" => String::new(),
            _ if tree::words(declared).contains(&"impl") => String::new(),
            _ => format!(": {declared}"),
        };
        let outer = (self.result.replace(result.clone()), self.body);
        self.body = self.plan.text(body);
        let words = tree::words(self.body);
        let shared = 0..self.plan.bindings.len();
        let mut shown: Vec<_> = shared
            .filter(|&at| words.contains(&&self.plan.bindings[at].name[..]))
            .collect();
        parameters.into_iter().for_each(|it| self.parameter(it));
        shown.extend(self.plan.current.1..self.plan.bindings.len());

        let (function, start) = (self.plan.current.0, body.start_byte());
        self.plan.insert(
            start,
            format!("{{ let _queens_frame = {Q}::enter({function}); "),
        );
        self.look(start, shown);
        self.plan
            .insert(start, format!("{Q}::entered({function}); "));
        self.returning(body, |walk| walk.branch(body, body, &[]));
        self.plan.insert(body.end_byte(), " }");
        (self.result, self.body) = outer;
        self.plan.restore(saved);
        Some(())
    }

    /// One with a name has frames. Any other is part of its function, if it matters to the search.
    pub fn closure(&mut self, closure: Node, body: Node, parameters: Node) {
        let holder = tree::ancestors(closure).find(|it| it.kind() != "reference_expression");
        let name = holder.map_or("", |holder| match holder.kind() {
            "let_declaration" => self.plan.field(holder, "pattern"),
            "field_initializer" => self.plan.field(holder, "field"),
            _ => "",
        });
        if !name.is_empty() {
            self.own.push(name);
            // Naming a whole variable would capture more than its field.
            let is_whole = |it: &Node| {
                let kinds: Vec<_> = tree::ancestors(*it).take(2).map(|it| it.kind()).collect();
                kinds[0] != "field_expression" || kinds[1] == "call_expression"
            };
            let used = tree::all(body, &["identifier"])
                .into_iter()
                .filter(is_whole);
            let captures: Vec<_> = used.map(|it| self.plan.text(it)).collect();
            self.function(name, closure, &captures);
        } else if self.calls_own(body) {
            let result = self.result.take();
            let pattern = |it: Node<'_>| it.child_by_field_name("pattern").is_some();
            let mut patterns = children(parameters);
            for it in patterns.iter_mut().filter(|it| pattern(**it)) {
                *it = it.child_by_field_name("pattern").unwrap_or(*it);
            }
            self.branch(body, body, &patterns);
            self.result = result;
        }
    }

    fn parameter(&mut self, parameter: Node) {
        let text = self.plan.text(parameter);
        if parameter.kind() != "self_parameter" {
            let is_borrowed = self.plan.field(parameter, "type").starts_with('&');
            let pattern = parameter
                .child_by_field_name("pattern")
                .unwrap_or(parameter);
            for name in self.names(pattern) {
                let is_lent = self.is_lent(name) || (is_borrowed && text.contains("mut "));
                let binding = self.plan.parameter(name);
                (binding.is_alias, binding.is_lent) = (is_borrowed, is_lent);
                binding.is_mutable = text.contains("mut ") || text.contains("Cell");
            }
            return;
        }
        let owner = tree::ancestors(parameter).find(|it| it.kind() == "impl_item");
        let owner = owner
            .map_or("", |it| self.plan.field(it, "type"))
            .split('<')
            .next();
        let known = self.structs.iter().rfind(|it| Some(it.0) == owner);
        let fields = known.into_iter().flat_map(|it| &it.1);
        let names: Vec<_> = fields.map(|field| format!("self.{field}")).collect();
        if names.is_empty() {
            let binding = self.plan.parameter("self");
            (binding.is_alias, binding.is_mutable) = (text.contains('&'), text.contains("mut"));
        }
        for name in names {
            let binding = self.plan.shared(&name, name.clone());
            (binding.is_mutable, binding.is_lent) = (true, text.contains("&mut"));
        }
    }

    /// Wraps an expression whose value the function returns.
    pub fn returning(&mut self, value: Node, walk: impl FnOnce(&mut Self)) {
        let Some(result) = self.result.clone() else {
            return walk(self);
        };
        let (function, end) = (self.plan.current.0, value.end_byte());
        self.plan.insert(
            value.start_byte(),
            format!("{{ let queens_result{result} = "),
        );
        walk(self);
        self.plan.insert(end, "; ");
        let mut changed = self.changed(value);
        changed.retain(|&at| self.plan.bindings[at].is_alias);
        self.look(end, changed);
        let tell = format!("{Q}::returned({Q}::Shown(&queens_result).text());");
        self.plan
            .offer(end..end, format!("if {Q}::on({function}) {{ {tell} }} "));
        self.plan.insert(end, "queens_result }");
    }

    pub fn look(&mut self, at: usize, positions: Vec<usize>) {
        let function = self.plan.current.0;
        for it in self.plan.readable(positions) {
            let (variable, code, is_lent) = (it.variable, it.code, it.is_lent);
            let see =
                format!("{Q}::see({variable}, {Q}::Shown(&{code}).text(), &{code}, {is_lent});");
            self.plan
                .offer(at..at, format!("if {Q}::on({function}) {{ {see} }}; "));
        }
    }

    pub fn is_lent(&self, name: &str) -> bool {
        let words = tree::words(self.body);
        self.body.contains(&format!("&mut {name}")) && words.contains(&name)
    }
}
