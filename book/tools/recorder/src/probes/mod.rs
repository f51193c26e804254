//! Puts probes into a program, and moves none of its lines.
//!
//! Python has a tracer of its own. The other three are parsed: `plan` holds the
//! insertions and the variables in scope, `rust` walks Rust, and `braces` walks
//! the statements that `java` and `cpp` have in common. What the probes call is
//! in `preludes/`.

mod braces;
mod conditions;
mod cpp;
mod java;
mod plan;
mod python;
mod rust;
mod tree;

use super::{Condition, Detail, RecordedFunction, Request, Variable, VariableId};
use queens_code::job::Job;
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
}

pub fn of(language: &Language) -> &'static Prober {
    let all = [
        &rust::PROBER,
        &python::PROBER,
        &java::PROBER,
        &cpp::PROBER,
        &cpp::c::PROBER,
    ];
    let found = all.into_iter().find(|prober| prober.id == language.id);
    found.expect("every language has one")
}

#[derive(Clone)]
pub struct Probed {
    /// The job's name.
    pub name: String,
    pub source: String,
    /// What it is compiled as, if that is not the program's own language.
    pub language: Option<&'static Language>,
    /// How many lines have been put before the first.
    pub lines_before: usize,
    pub detail: Detail,
    pub functions: Vec<RecordedFunction>,
    pub variables: Vec<Variable>,
    pub conditions: Vec<Condition>,
    pub sites: Vec<Site>,
    /// The insertions that may be left out, each with the end of what it answers for.
    optional: Vec<(Range<usize>, usize)>,
}

#[derive(Clone)]
pub struct Site {
    pub line: u32,
    pub in_scope: Vec<VariableId>,
    /// Its byte in the source.
    pub start: usize,
    /// If it is at a condition: which, and the bytes of the code that runs when that holds.
    pub guard: Option<(usize, Range<usize>)>,
}

impl Probed {
    pub fn job(&self, request: &Request) -> Job {
        Job {
            language: self.language.unwrap_or(request.language),
            ..request.job(&self.name, &self.source)
        }
    }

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
fn supplied_classes(classes: &str, request: &Request) -> String {
    let source = request.language.syntax.read(&request.source);
    let is_missing = |class: &&str| {
        let own = tree::words(class).into_iter();
        let name = own
            .skip_while(|it| !["class", "struct"].contains(it))
            .nth(1);
        let name = name.expect("each paragraph has a class");
        // In C, `struct TreeNode` is also how it is used.
        let declaration = format!(r"\b(class|struct|record)\s+{name}\s*([{{(<:]|final|ext|impl)");
        let is_unit = source.has(&format!(r"\bstruct\s+{name}\s*;")) && name == "Solution";
        source.has(&format!(r"\b{name}\b")) && !source.has(&declaration) && !is_unit
    };
    let missing = classes.split("\n\n").skip(1).filter(is_missing);
    missing
        .map(|class| format!("{}\n\n", class.trim_end()))
        .collect()
}
