//! Puts probes into a program, and moves none of its lines.
//!
//! Python has a tracer of its own. The other three are parsed: `plan` holds the
//! insertions and the variables in scope, `rust` walks Rust, and `braces` walks
//! the statements that `java` and `cpp` have in common. What the probes call is
//! in `preludes/`.

mod braces;
mod cpp;
mod java;
mod plan;
mod python;
mod rust;
mod tree;

use super::{Detail, RecordedFunction, Request, Variable, VariableId};
use queens_code::language::Language;
use std::ops::Range;

/// What each language brings.
pub struct Prober {
    id: &'static str,
    pub probe: fn(&Request, Detail) -> Probed,
    /// The program with no probes, but with its call.
    pub plain: fn(&Request) -> Probed,
    /// A call that compiles in any file.
    pub harmless_call: &'static str,
    pub outline: fn(&str) -> Outline,
    /// A program that has none of these words does not read standard input.
    pub readers: &'static [&'static str],
}

pub fn of(language: &Language) -> &'static Prober {
    let all = [&rust::PROBER, &python::PROBER, &java::PROBER, &cpp::PROBER];
    let found = all.into_iter().find(|prober| prober.id == language.id);
    found.expect("every language has one")
}

impl Prober {
    pub fn reads_input(&self, source: &str) -> bool {
        let words = tree::words(source);
        self.readers.iter().any(|word| words.contains(word))
    }
}

#[derive(Clone)]
pub struct Probed {
    /// The job's name.
    pub name: String,
    pub source: String,
    /// How many lines have been put before the first.
    pub lines_before: usize,
    pub detail: Detail,
    pub functions: Vec<RecordedFunction>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
    /// The insertions that may be left out, each with the end of what it answers for.
    optional: Vec<(Range<usize>, usize)>,
}

#[derive(Clone)]
pub struct Site {
    pub line: u32,
    pub in_scope: Vec<VariableId>,
}

impl Probed {
    /// Blanks the optional insertions to which the compiler objects, and says if
    /// there were any. Only the borrow checker knows where a variable may be read.
    pub fn withdraw(&mut self, compiler: &str) -> bool {
        let pattern = regex_lite::Regex::new(r"(?m)^error.*\n *--> .*:(\d+):(\d+)").expect("valid");
        let offsets = pattern.captures_iter(compiler).filter_map(|place| {
            let [line, column] = [1, 2].map(|at| place[at].parse().unwrap_or(1usize));
            let before = self.source.split_inclusive('\n').take(line.checked_sub(1)?);
            let start: usize = before.map(str::len).sum();
            let mut letters = self.source[start..].char_indices();
            Some(start + letters.nth(column.checked_sub(1)?)?.0)
        });
        let offsets: Vec<usize> = offsets.collect();
        let count = self.optional.len();
        self.optional.retain(|(text, end)| {
            let is_blamed = offsets.iter().any(|at| (text.start..*end).contains(at));
            if is_blamed {
                (self.source).replace_range(text.clone(), &" ".repeat(text.len()));
            }
            !is_blamed
        });
        self.optional.len() < count
    }
}

/// Those of LeetCode's classes, a paragraph each, that a source uses and does not declare.
fn supplied_classes(classes: &str, source: &str) -> String {
    let code = regex_lite::Regex::new(r"(?s)/\*.*?\*/|//[^\n]*").expect("valid");
    let code = code.replace_all(source, "");
    let words = tree::words(&code);
    let is_missing = |class: &&str| {
        let name = tree::words(class)[1];
        let is_declared = |it: &[&str]| ["class", "struct"].contains(&it[0]) && it[1] == name;
        words.contains(&name) && !words.windows(2).any(is_declared)
    };
    let missing = classes.split("\n\n").skip(1).filter(is_missing);
    missing.map(|class| format!("{class}\n")).collect()
}

/// Enough of a file to say how it might be started.
pub struct Outline {
    /// Whether it does anything by itself.
    pub has_main: bool,
    pub entries: Vec<Entry>,
}

/// A function that could be called from outside.
pub struct Entry {
    /// What goes before its name: `new Solution().`
    pub receiver: String,
    pub name: String,
    /// The text of each.
    pub parameters: Vec<String>,
    /// The words of its body.
    body: Vec<String>,
}

impl Entry {
    fn new(receiver: String, name: &str, parameters: Vec<&str>, body: &str) -> Entry {
        let owned = |parts: Vec<&str>| parts.into_iter().map(str::to_owned).collect();
        Entry {
            receiver,
            name: name.to_owned(),
            parameters: owned(parameters),
            body: owned(tree::words(body)),
        }
    }
}

impl Outline {
    /// A call of the function that the others serve. A whole number is given as 4.
    pub fn suggestion(&self) -> Option<String> {
        let calls =
            |one: &Entry, other: &Entry| one.name != other.name && one.body.contains(&other.name);
        let entry = self.entries.iter().min_by_key(|entry| {
            let is_called = self.entries.iter().any(|other| calls(other, entry));
            let is_leaf = !self.entries.iter().any(|it| entry.body.contains(&it.name));
            (is_called, is_leaf, entry.parameters.len())
        })?;
        let argument = |parameter: &String| {
            const NUMBERS: [&str; 9] =
                ["n", "N", "int", "long", "i32", "u32", "i64", "u64", "usize"];
            let is_number = tree::words(parameter).iter().any(|it| NUMBERS.contains(it));
            match is_number && !parameter.contains(['[', '<', '*']) {
                true => "4",
                false => "…",
            }
        };
        let arguments: Vec<_> = entry.parameters.iter().map(argument).collect();
        let (receiver, name) = (&entry.receiver, &entry.name);
        Some(format!("{receiver}{name}({})", arguments.join(", ")))
    }

    /// A call that starts with a method's bare name gets its object.
    pub fn completed(&self, call: &str) -> String {
        let call = call.trim().trim_end_matches(';');
        let name = call.split('(').next().unwrap_or_default().trim();
        let named = self.entries.iter().filter(|entry| entry.name == name);
        let receiver = named.map(|it| &it.receiver[..]).min_by_key(|it| it.len());
        format!("{}{call}", receiver.unwrap_or_default()).replace('\n', " ")
    }
}
