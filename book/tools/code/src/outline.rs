//! The functions of a file: how each is called, which to start with, and whether any is recursive.

use crate::source::{Part, Role, words};
use crate::syntax::Syntax;
use std::collections::BTreeSet;

pub struct Outline {
    /// Whether the file does anything by itself.
    pub has_main: bool,
    /// In the order of the source, with those that are inside others.
    pub definitions: Vec<Definition>,
    /// Whether there may be a recursion that goes by no function's name.
    may_hide_recursion: bool,
}

/// A function as the file defines it.
pub struct Definition {
    pub name: String,
    /// What goes before the name in a call from outside, if one can be made: `new Solution().`
    pub receiver: Option<String>,
    pub parameters: Vec<Parameter>,
    /// All that stands before its body.
    pub header: String,
    /// Its place among the file's functions.
    pub(crate) place: usize,
    is_private: bool,
    /// The names that it calls, or hands to something else to call.
    uses: BTreeSet<String>,
}

pub struct Parameter {
    pub name: String,
    /// With its type, and no space but between two words: `const vector<int>&columns`.
    pub text: String,
}

impl Outline {
    pub(crate) fn of(syntax: &Syntax, text: &str) -> Outline {
        let source = syntax.read(text);
        let root = source.root();
        let definition = |(place, function): (usize, Part)| Definition {
            place,
            is_private: is_private(function),
            name: function.name(),
            receiver: (syntax.receiver)(function)
                .filter(|_| function.nearest(Role::Function).is_none()),
            parameters: (function.parameters().into_iter())
                .map(|(name, it)| Parameter {
                    name,
                    text: it.text(),
                })
                .collect(),
            header: header(function),
            uses: uses(function),
        };
        Outline {
            has_main: (syntax.has_main)(root),
            definitions: root
                .all(Role::Function)
                .enumerate()
                .map(definition)
                .collect(),
            may_hide_recursion: root.has_error() || root.all(Role::Call).any(calls_itself_unnamed),
        }
    }

    /// The functions that can be called from outside.
    pub fn entries(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(|it| it.receiver.is_some())
    }

    /// The outermost entry that has one of these names.
    pub fn entry(&self, names: &[&str]) -> Option<&Definition> {
        let named = self
            .entries()
            .filter(|it| names.contains(&it.name.as_str()));
        named.min_by_key(|it| it.callee().len())
    }

    /// The entry that the others serve.
    pub fn start(&self) -> Option<&Definition> {
        let ranked = self.ranked().into_iter();
        let first = ranked.min_by_key(|(rank, it)| (*rank, it.required().count()));
        first.map(|it| it.1)
    }

    /// The entries, from the likeliest to be that one, each with what speaks against it.
    pub(crate) fn ranked(&self) -> Vec<([bool; 4], &Definition)> {
        let rank = |entry: &Definition| {
            let calls_it = |it: &Definition| {
                it.name != entry.name && it.name != "main" && it.uses.contains(&entry.name)
            };
            let is_leaf = !(self.definitions.iter()).any(|it| entry.uses.contains(&it.name));
            [
                !entry.is_of_solution(),
                entry.is_private,
                self.entries().any(calls_it),
                is_leaf,
            ]
        };
        let mut ranked = Vec::from_iter(self.entries().map(|it| (rank(it), it)));
        ranked.sort_by_key(|it| it.0);
        ranked
    }

    /// A call of the [`start`](Self::start). A whole number is given as 4.
    pub fn suggestion(&self) -> Option<String> {
        const NUMBERS: [&str; 9] = ["n", "N", "int", "long", "i32", "u32", "i64", "u64", "usize"];
        let argument = |Parameter { text, .. }: &Parameter| match words(text)
            .any(|it| NUMBERS.contains(&it))
            && !text.contains(['[', '<', '*'])
        {
            true => "4",
            false => "…",
        };
        let start = self.start()?;
        let arguments: Vec<_> = start.required().map(argument).collect();
        Some(format!("{}({})", start.callee(), arguments.join(", ")))
    }

    /// A call that starts with a method's bare name gets its object.
    pub fn completed(&self, call: &str) -> String {
        let call = call.trim().trim_end_matches(';');
        let name = call.split('(').next().unwrap_or_default().trim();
        let receiver = self.entry(&[name]).and_then(|it| it.receiver.as_deref());
        format!("{}{call}", receiver.unwrap_or_default()).replace('\n', " ")
    }

    /// Whether it is certain that no function calls itself, even by way of others.
    pub fn lacks_recursion(&self) -> bool {
        let mut callers = Vec::from_iter(&self.definitions);
        // Take away those that call none of the others, until only cycles are left.
        loop {
            let (before, names) = (
                callers.len(),
                Vec::from_iter(callers.iter().map(|it| &it.name)),
            );
            callers.retain(|it| names.iter().any(|name| it.uses.contains(*name)));
            if callers.len() == before {
                return before == 0 && !self.may_hide_recursion;
            }
        }
    }
}

impl Definition {
    /// Its name, after its receiver.
    pub fn callee(&self) -> String {
        self.receiver.clone().unwrap_or_default() + &self.name
    }

    /// Whether it is a method of LeetCode's class.
    pub fn is_of_solution(&self) -> bool {
        words(self.receiver.as_deref().unwrap_or_default()).any(|it| it == "Solution")
    }

    /// The parameters that have no default.
    pub fn required(&self) -> impl Iterator<Item = &Parameter> {
        let is_required = |it: &&Parameter| !it.text.contains('=') && !it.text.starts_with('*');
        self.parameters.iter().filter(is_required)
    }
}

fn is_private(function: Part) -> bool {
    let before = std::iter::successors(Some(function.node), |it| it.prev_named_sibling());
    let label = before
        .into_iter()
        .find(|it| it.kind() == "access_specifier");
    let label = label.map_or("", |it| &function.source().code()[it.byte_range()]);
    let says_so = |text: &str| words(text).any(|it| it == "private");
    function.name().starts_with('_') || says_so(label) || says_so(&header(function))
}

fn header(function: Part) -> String {
    let end = (function.field("body")).map_or(function.node.end_byte(), |it| it.node.start_byte());
    function.source().code()[function.node.start_byte()..end]
        .trim_end()
        .to_owned()
}

fn uses(function: Part) -> BTreeSet<String> {
    let Some(body) = function.field("body") else {
        return BTreeSet::new();
    };
    let mut own = BTreeSet::from_iter(function.parameters().into_iter().map(|it| it.0));
    for part in body
        .all(Role::Assignment)
        .chain(body.all(Role::Declaration))
    {
        let target = part.text();
        own.extend(words(target.split('=').next().unwrap_or_default()).map(str::to_owned));
    }
    let names = body
        .all(Role::Other)
        .filter(|it| it.kind().ends_with("identifier"));
    let is_used = |name: &Part| {
        // This also finds a call in a Rust macro, which the grammar leaves as mere words.
        let after = &function.source().bare()[name.node.end_byte()..];
        let defines = |it: Part| it.role() == Role::Function && it.field("name") == Some(*name);
        (after.trim_start().starts_with('(') || !own.contains(&name.text()))
            && !name.parent().is_some_and(defines)
    };
    names.filter(is_used).map(Part::text).collect()
}

/// A lambda has no name inside itself, so it is handed itself: `self(self, row + 1)`, or
/// `self(row + 1)` through a helper. An object that is called says `(*this)(row + 1)`.
fn calls_itself_unnamed(call: Part) -> bool {
    let name = call.name();
    let is_handed_in = |it: Part| it.parameters().first().is_some_and(|first| first.0 == name);
    let callee = call.field("function");
    name == "this"
        || call.around().any(is_handed_in)
        || (call.arguments().iter())
            .any(|it| callee.is_some_and(|callee| callee.mentions(&it.text())))
}
