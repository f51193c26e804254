//! The code that builds a function's arguments and calls it, by the types that the function declares.

use crate::outline::Definition;
use crate::patterns::regex;
use crate::source::{Part, Role, Source};
use crate::value::{Class, Declared, Types, items};
use serde_json::Value;

/// How one language writes that code.
pub(crate) struct Writer {
    /// Whether a type limits nothing, and may be left out.
    pub is_dynamic: bool,
    pub moves_arguments: bool,
    /// Reads a function's parameters, and what it returns.
    pub signature: fn(Part, &Types) -> (Vec<Slot>, Declared),
    /// An expression for a value.
    pub literal: fn(&mut Script, &Declared, &Value) -> String,
    /// The statement that gives a new variable, by name, a value.
    pub bind: fn(&Declared, &str, &str) -> String,
    /// What is passed for an expression or, if the last says so, for a variable that is needed later.
    pub pass: fn(&mut Script, &Declared, String, bool) -> String,
    /// From a node, by a link, to the next.
    pub follow: fn(&str, &str) -> String,
    /// The whole, which ends in the call, or in the variable that the call has changed.
    pub finish: fn(Script, &Entry, Made) -> String,
}

/// A function that can be called from outside.
pub(crate) struct Entry {
    pub name: String,
    pub callee: String,
    pub slots: Vec<Slot>,
    pub returns: Declared,
    pub moves_arguments: bool,
    /// Whether each argument gets a statement, which Python runs before the recording starts.
    pub builds_first: bool,
}

pub(crate) struct Slot {
    pub name: String,
    pub declared: Declared,
    pub is_optional: bool,
    /// Whether it follows from the others, as C's `numsSize` does.
    pub is_implied: bool,
    /// Whether the program says that this is the one to be changed.
    pub is_result: bool,
}

pub(crate) enum Argument {
    Value(Value),
    /// The node that these links lead to, from an earlier argument.
    Within(usize, Vec<&'static str>),
    /// Written already.
    Code(String),
}

/// The arguments of a call, once they have been written.
pub(crate) struct Made<'a> {
    pub given: &'a [Argument],
    pub passed: Vec<String>,
    /// The place and the variable of the one that is the result.
    pub changed: Option<(usize, String)>,
}

/// The statements that must come before the call. A simple one needs none.
#[derive(Default)]
pub(crate) struct Script {
    pub statements: Vec<String>,
    variables: usize,
}

impl Slot {
    pub fn new(name: String, parameter: Part, declared: Declared) -> Slot {
        let text = parameter.text();
        Slot {
            name,
            declared,
            is_optional: text.contains('=') || text.starts_with('*'),
            is_implied: false,
            is_result: false,
        }
    }

    /// For a parameter that has its name in the middle of its type, as in `int grid[][9]`.
    pub fn around_name((name, parameter): (String, Part), types: &Types) -> Slot {
        let text = parameter.text();
        let text = text.split('=').next().unwrap_or_default();
        let own = regex(&format!(r"\b{}\b", regex_lite::escape(&name)));
        let text = own.replace(text, "").replace("(*)", "[]");
        Slot::new(name, parameter, types.read(&text.replace("...", "[]")))
    }
}

impl Entry {
    pub fn of(writer: &Writer, source: &Source, types: &Types, definition: &Definition) -> Entry {
        let function = source.root().all(Role::Function).nth(definition.place);
        let function = function.expect("the outline is of the same source");
        let (slots, returns) = (writer.signature)(function, types);
        Entry {
            name: definition.name.clone(),
            callee: definition.callee(),
            slots,
            returns,
            moves_arguments: writer.moves_arguments,
            builds_first: writer.is_dynamic,
        }
    }

    /// The parameters that an input has values for.
    pub fn given(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|it| !it.is_implied)
    }

    /// It comes to the function's result, or to the argument that is `changed`.
    pub fn call(&self, writer: &Writer, given: &[Argument], changed: Option<usize>) -> String {
        let (mut script, mut codes) = (Script::default(), Vec::<String>::new());
        let mut passed = Vec::new();
        for (at, (slot, argument)) in self.given().zip(given).enumerate() {
            let mut code = match argument {
                Argument::Value(value) => (writer.literal)(&mut script, &slot.declared, value),
                Argument::Within(first, path) => {
                    let follow = |node: String, link: &&str| (writer.follow)(&node, link);
                    path.iter().fold(codes[*first].clone(), follow)
                }
                Argument::Code(code) => code.clone(),
            };
            let is_entered =
                |it: &Argument| matches!(it, Argument::Within(first, _) if *first == at);
            let is_within = matches!(argument, Argument::Within(..));
            let is_kept = self.builds_first
                || is_within
                || changed == Some(at)
                || given.iter().any(is_entered);
            if is_kept {
                code = script.variable(|name| (writer.bind)(&slot.declared, name, &code));
            }
            passed.push(match argument {
                Argument::Code(_) => code.clone(),
                _ => (writer.pass)(&mut script, &slot.declared, code.clone(), is_kept),
            });
            codes.push(code);
        }
        let changed = changed.map(|at| (at, codes.swap_remove(at)));
        (writer.finish)(
            script,
            self,
            Made {
                given,
                passed,
                changed,
            },
        )
    }
}

impl Script {
    /// Adds the statement that declares a new variable, and gives its name.
    pub fn variable(&mut self, declare: impl FnOnce(&str) -> String) -> String {
        self.variables += 1;
        let name = format!("queens_{}", self.variables);
        self.statements.push(declare(&name));
        name
    }

    /// Makes the call a statement, if its argument is the result. Gives what comes to the result.
    pub fn result(&mut self, entry: &Entry, made: &Made) -> String {
        let call = format!("{}({})", entry.callee, made.passed.join(", "));
        match &made.changed {
            Some((_, variable)) => {
                self.statements.push(call);
                variable.clone()
            }
            None => call,
        }
    }

    /// The statements and then `last`, between `open` and `close`. With none, `last` alone.
    pub fn block(&self, [open, before_last, close]: [&str; 3], last: &str) -> String {
        match self.statements.is_empty() {
            true => last.to_owned(),
            false => format!(
                "{open}{}; {before_last}{last}{close}",
                self.statements.join("; ")
            ),
        }
    }

    /// A node whose constructor does not take its links, so that they are assigned. `declare` is
    /// given a name, and the constructor's arguments.
    pub fn node(
        &mut self,
        class: &Class,
        fields: &[String],
        dot: &str,
        declare: impl FnOnce(&str, &str) -> String,
    ) -> String {
        let taken = usize::from(class.takes(1));
        let node = self.variable(|name| declare(name, &fields[..taken].concat()));
        let names = [&class.value().0[..]]
            .into_iter()
            .chain(class.links.iter().copied());
        let assignment = |(name, code)| format!("{node}{dot}{name} = {code}");
        (self.statements).extend(names.zip(fields).skip(taken).map(assignment));
        node
    }
}

/// The code of a node's value, and of each of its links. With none, it is no node.
pub(crate) fn node_fields(
    class: &Class,
    node: &Value,
    mut link: impl FnMut(&Value) -> String,
) -> Vec<String> {
    let is_char = ["char", "Character"].contains(&&class.value().1[..]);
    let field = |field: &Value| match field {
        Value::Array(_) => link(field),
        Value::String(_) if is_char => character(field),
        _ => field.to_string(),
    };
    items(node).map(field).collect()
}

/// `'a'` for `"a"`.
pub(crate) fn character(value: &Value) -> String {
    let quoted = value.to_string();
    format!("'{}'", quoted[1..quoted.len() - 1].replace('\'', "\\'"))
}
