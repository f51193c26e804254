//! From a learner's file to one program that calls its functions: the form in which a
//! language says how, and what the languages share.
//!
//! The program is never told the right answers. It reads which calls to make, and
//! reports what each returned, so nothing that a learner prints, and no way of
//! exiting, can pass for a right answer. What is added to their file is the `caller`
//! of each language's folder, and [`Wrapped`] takes it out of whatever the compiler says.
//!
//! To step through one call, `script` writes it out, with its arguments. `entry` finds the
//! function for which a reader has typed those.

pub(crate) mod entry;
pub(crate) mod script;
mod wrapped;

use crate::outline::{Definition, Outline};
use crate::patterns::regex;
use crate::source::Source;
use crate::spelling::Spelling;
use crate::syntax::Syntax;
use crate::value::{Shape, Type, Types};
pub use entry::{Call, Returns};
use script::{Argument, Entry, Writer};
use serde_json::Value;
use std::time::Duration;
pub use wrapped::{Complaint, Wrapped};

/// A function that the learner must have, and that a harness calls.
#[derive(Clone, Copy)]
pub struct Signature {
    /// As Rust has it.
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Type)],
    pub returns: Type,
    /// Whether it is a method of `Solution`, with all that LeetCode declares for one.
    pub is_leetcode: bool,
    /// Whether the task says to leave its lists as they are. They are then reported too.
    pub keeps_lists: bool,
}

impl Signature {
    pub const fn new(
        name: &'static str,
        parameters: &'static [(&'static str, Type)],
        returns: Type,
    ) -> Signature {
        Signature {
            name,
            parameters,
            returns,
            is_leetcode: false,
            keeps_lists: false,
        }
    }

    /// The places of the parameters that are reported after a call.
    pub fn kept(&self) -> Vec<usize> {
        let is_list = |&at: &usize| matches!(self.parameters[at].1, Type::List(_));
        let all = 0..self.parameters.len();
        all.filter(|at| self.keeps_lists && is_list(at)).collect()
    }
}

/// How a learner's functions are called in one language.
pub struct Harness {
    /// With no signatures, the file is a whole program, and its `main` is run.
    pub wrap: fn(&str, &[Signature]) -> Wrapped,
    /// How a function is called: `isSafe`, `Solution().solveNQueens`.
    pub(crate) callee: fn(&Signature) -> String,
    /// An argument as it is typed.
    pub(crate) argument: fn(Type, &Value) -> String,
    pub(crate) writer: &'static Writer,
    /// `true`, `false` and "none", and what stands round a value that might have been none.
    pub(crate) constants: [&'static str; 3],
    pub(crate) some: [&'static str; 2],
    /// What stands where the learner is to write, and how they print to standard error.
    pub todo: &'static str,
    pub debug_print: &'static str,
    /// The patterns of how a statement begins that prints to standard output, and to standard error.
    pub(crate) prints: [&'static str; 2],
    /// The processor time of a first run.
    pub patience: Duration,
    /// The pattern of the first line of each thing that the compiler says.
    pub(crate) diagnostic: &'static str,
}

impl Harness {
    /// A call as the learner would type it: `is_safe(&[0, 1], 1)`.
    pub fn show_call(&self, function: &Signature, values: &[Value]) -> String {
        let arguments = function.parameters.iter().zip(values);
        let arguments = arguments.map(|(&(_, kind), value)| match kind {
            Type::Nodes(nodes) => nodes.show(value),
            _ => (self.argument)(kind, value),
        });
        let callee = (self.callee)(function);
        format!("{callee}({})", Vec::from_iter(arguments).join(", "))
    }

    pub(crate) fn their_call(
        &self,
        syntax: &Syntax,
        function: &Signature,
        values: &[Value],
        text: &str,
    ) -> String {
        let (source, defined) = (syntax.read(text), Outline::of(syntax, text));
        let Some(found) = definition(function, &defined) else {
            return self.show_call(function, values);
        };
        let types = Types::of(source.root(), self.writer.is_dynamic);
        let mut entry = Entry::of(self.writer, &source, &types, found);
        // The learner is shown this call, so it is one expression where it can be.
        entry.builds_first = false;
        let mut arguments = Vec::new();
        for ((slot, &(_, kind)), value) in
            entry.slots.iter_mut().zip(function.parameters).zip(values)
        {
            // The exercise knows what a Python function leaves unsaid.
            if self.writer.is_dynamic {
                slot.declared = types.read(kind.nodes().map_or("", |it| it.name));
            }
            let is_unknown = slot
                .declared
                .holds(|it| matches!(it, Shape::Unknown | Shape::Any));
            arguments.push(match is_unknown {
                true => Argument::Code((self.argument)(kind, value)),
                false => Argument::Value(value.clone()),
            });
        }
        entry.call(self.writer, &arguments, None)
    }

    pub fn show_answer(&self, kind: Type, value: &Value) -> String {
        let [yes, no, none] = self.constants;
        match (kind, value) {
            (Type::Nodes(nodes), Value::Array(_)) => nodes.show(value),
            (_, Value::Bool(truth)) => if *truth { yes } else { no }.to_owned(),
            (_, Value::Null) => none.to_owned(),
            (Type::Optional(_), _) => [self.some[0], &kind.write(value), self.some[1]].concat(),
            _ => kind.write(value),
        }
    }
}

/// How a starter declares these functions, or with none its `main`.
pub fn declarations(starter: &Outline, functions: &[Signature]) -> Vec<String> {
    let main = starter.entry(&["main"]).filter(|_| functions.is_empty());
    let found = functions.iter().filter_map(|it| definition(it, starter));
    found.chain(main).map(|it| it.header.clone()).collect()
}

pub(crate) fn is_leetcode(functions: &[Signature]) -> bool {
    functions.iter().any(|function| function.is_leetcode)
}

/// The outermost of the learner's functions that has this one's name, in either spelling.
pub(crate) fn definition<'a>(function: &Signature, defined: &'a Outline) -> Option<&'a Definition> {
    defined.entry(&[function.name, &camel_case(function.name)])
}

pub(crate) fn camel_case(name: &str) -> String {
    Spelling::CAMEL_CASE.respell(name)
}

/// An argument as Java and C++ write it, in braces.
pub(crate) fn in_braces(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(in_braces).collect();
            format!("{{{}}}", items.join(", "))
        }
        _ => value.to_string(),
    }
}

/// What the learner's `main` is called, to make room for ours. Its length is the
/// same, so that no column moves.
pub(crate) const MAIN: &str = "m4in";

pub(crate) fn without_main(text: &str, source: &Source) -> String {
    let mut renamed = text.to_owned();
    for found in regex(r"\bmain\s*\(").find_iter(source.bare()) {
        renamed.replace_range(found.start()..found.start() + MAIN.len(), MAIN);
    }
    renamed
}
