//! From the learner's file to one program that calls it, in each language.
//!
//! The program is never told the right answers. It reads which calls to make, and
//! writes a [`report`] of what each returned, so nothing that a learner prints, and
//! no way of exiting, can pass for a right answer. What is added to their file is
//! in `code/`, and [`Wrapped`] takes it out of whatever the compiler says.

mod cpp;
mod ending;
mod java;
mod python;
pub mod report;
mod rust;
mod wrapped;

// Named here so that rustfmt and Clippy see it.
#[cfg(test)]
#[allow(dead_code)]
#[path = "code/harness.rs"]
mod rust_code;

pub use cpp::CPP;
pub use ending::Ending;
pub use java::JAVA;
pub use python::PYTHON;
use queens_code::language::Language;
use queens_code::outline;
use queens_exercises::judge::{Case, Judge, Signature, Type};
pub use rust::RUST;
use serde_json::Value;
use std::time::Duration;
pub use wrapped::{Complaint, Wrapped};

type Argument = fn(Type, &Value) -> String;

/// How exercises are judged in one language.
pub struct Harness {
    language: &'static Language,
    pub wrap: fn(&str, &Judge) -> Wrapped,
    /// How a function is called: `isSafe`, `Solution().solveNQueens`.
    callee: fn(&Signature) -> String,
    /// An argument as it is typed.
    argument: Argument,
    /// The pattern of parameters that such a list would not suit, and a list that would.
    strict: Option<(&'static str, Argument)>,
    /// `true`, `false` and "none", and what stands round a value that might have been none.
    constants: [&'static str; 3],
    some: [&'static str; 2],
    /// What stands where the learner is to write, and how they print to standard error.
    pub todo: &'static str,
    pub debug_print: &'static str,
    /// The processor time of a first run.
    pub patience: Duration,
    /// The pattern of the first line of each thing that the compiler says.
    diagnostic: &'static str,
}

impl Harness {
    pub fn of(language: &Language) -> &'static Harness {
        let all = [&RUST, &PYTHON, &JAVA, &CPP];
        let found = all.into_iter().find(|it| it.language == language);
        found.expect("exercises are offered only in languages that have a harness")
    }

    /// The case as the learner would type it: `is_safe(&[0, 1], 1)`, or a program's input.
    pub fn show_case(&self, judge: &Judge, case: &Case) -> String {
        let Some(function) = judge.function(case) else {
            return case.stdin().trim_end().to_owned();
        };
        let callee = (self.callee)(function);
        let call = |values: Vec<Value>| show_call(&callee, function, &values, self.argument);
        let calls: Vec<String> = judge.calls(case).into_iter().map(call).collect();
        match function.compound {
            Some(compound) => (compound.show)(calls),
            None => calls.concat(),
        }
    }

    /// A call that compiles in the learner's file, whose functions are `defined`.
    pub fn their_call(
        &self,
        function: &Signature,
        values: &[Value],
        defined: &[outline::Function],
    ) -> String {
        let found = definition(function, defined);
        let callee = match found {
            Some(found) if !function.is_leetcode => format!("{}{}", found.path, found.name),
            _ => (self.callee)(function),
        };
        let parameters = found
            .and_then(|found| found.body.split_once(')'))
            .unwrap_or_default()
            .0;
        let strict = self
            .strict
            .filter(|(pattern, _)| regex(pattern).is_match(parameters));
        show_call(
            &callee,
            function,
            values,
            strict.map_or(self.argument, |(_, it)| it),
        )
    }

    pub fn show_answer(&self, kind: Type, value: &Value) -> String {
        let [yes, no, none] = self.constants;
        match (kind, value) {
            (_, Value::Bool(truth)) => if *truth { yes } else { no }.to_owned(),
            (_, Value::Null) => none.to_owned(),
            (Type::Optional(_), _) => [self.some[0], &kind.write(value), self.some[1]].concat(),
            _ => kind.write(value),
        }
    }

    /// The lines of a starter that declare what the judge calls.
    pub fn signatures<'a>(&self, starter: &'a str, judge: &Judge) -> Vec<&'a str> {
        let names = judge.functions.iter().map(|function| function.name);
        let names = names.flat_map(|name| [name.to_owned(), camel_case(name)]);
        let names: Vec<String> = names
            .chain(judge.is_program().then(|| "main".to_owned()))
            .collect();
        let declares = |line: &&str| {
            line.ends_with(['{', ':'])
                && names.iter().any(|name| line.contains(&format!(" {name}(")))
        };
        let mut lines: Vec<&str> = starter.lines().map(str::trim).filter(declares).collect();
        // Later lines that call a function are no declarations.
        lines.retain(|line| {
            !["if ", "for ", "while ", "} "]
                .iter()
                .any(|word| line.starts_with(word))
        });
        lines
            .iter()
            .map(|line| line.trim_end_matches(" {"))
            .collect()
    }
}

fn show_call(callee: &str, function: &Signature, values: &[Value], argument: Argument) -> String {
    let arguments = function.parameters.iter().zip(values);
    let arguments: Vec<String> = arguments
        .map(|(&(_, kind), value)| argument(kind, value))
        .collect();
    format!("{callee}({})", arguments.join(", "))
}

/// The outermost of the learner's functions that has this one's name, in either spelling.
fn definition<'a>(
    function: &Signature,
    defined: &'a [outline::Function],
) -> Option<&'a outline::Function> {
    let names = [function.name.to_owned(), camel_case(function.name)];
    let found = defined.iter().filter(|it| names.contains(&it.name));
    found.min_by_key(|it| it.path.len())
}

fn camel_case(name: &str) -> String {
    queens_code::language::JAVA.spelling.respell(name)
}

/// An argument as Java and C++ write it, in braces.
fn in_braces(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(in_braces).collect();
            format!("{{{}}}", items.join(", "))
        }
        _ => value.to_string(),
    }
}

fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the patterns are tested")
}

/// What the learner's `main` is called, to make room for ours. Its length is the
/// same, so that no column moves.
const MAIN: &str = "m4in";

fn without_main(source: &str) -> String {
    let renamed = regex(r"\bmain(\s*\()").replace_all(source, format!("{MAIN}$1"));
    renamed.into_owned()
}
