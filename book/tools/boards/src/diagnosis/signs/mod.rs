//! Looks in the source for the way a mistake is usually written.
//!
//! A dozen mistakes make a search find nothing, and no answer tells them apart.
//! A sign says which one is there. It is never looked for in a right program,
//! and where it is in doubt it says nothing.

mod flow;
mod values;

use queens_code::flow::{has_open_loop, recursive_calls};
use queens_code::language::Language;
use queens_code::source::{Part, Role, Source};
use queens_solvers::mistakes::clues::Sign;
use regex_lite::Regex;

/// A solver is far shorter, and some signs take time in the square of the length.
const LONGEST: usize = 32 << 10;

pub struct Program(Source);

/// A recursive call, and the loop and the function that it is in.
#[derive(Clone, Copy)]
struct Search<'a> {
    function: Part<'a>,
    each: Part<'a>,
    call: Part<'a>,
}

impl Program {
    pub fn read(source: &str, language: &Language) -> Option<Program> {
        (source.len() <= LONGEST).then(|| Program(language.syntax.read(source)))
    }

    pub fn has_open_loop(&self) -> bool {
        has_open_loop(&self.0)
    }

    /// The first line that has this sign.
    pub fn line_with(&self, sign: Sign) -> Option<usize> {
        let root = self.0.root();
        let look = match sign {
            Sign::ScanPassesRow => return values::scan_past_row(root).map(Part::line),
            Sign::RowRepeated => return values::repeated_row(root).map(Part::line),
            Sign::LeavesAfterCall => flow::leaving_after_call,
            Sign::LeavesOnSuccess => flow::leaving_on_success,
            Sign::LeavesOnConflict => flow::leaving_on_conflict,
            Sign::LoopIncludesEnd => flow::loop_to_the_end,
            Sign::LoopVariableShared => flow::shared_loop_variable,
            Sign::NoBaseCase => flow::no_base_case,
            Sign::RowChanges => flow::changed_row,
            Sign::MarkStays => values::lasting_mark,
            Sign::ParameterCounts => values::counting_parameter,
            Sign::ReadsSlotFirst => values::early_check,
            Sign::ResultUnused => values::unused_result,
        };
        let mut searches = recursive_calls(&self.0).filter_map(Search::at);
        searches.find_map(look).map(Part::line)
    }
}

impl<'a> Search<'a> {
    fn at(call: Part<'a>) -> Option<Search<'a>> {
        let function = call.nearest(Role::Function)?;
        // `for board in queens(row + 1)` is not the loop that makes the call.
        let repeats = |it: &Part| {
            it.role() == Role::Loop && it.field("body").is_some_and(|body| body.holds(call))
        };
        let each = call.around().find(repeats)?;
        function.holds(each).then_some(Search {
            function,
            each,
            call,
        })
    }

    /// The `if`s outside the loop, or round it, among which is the base case.
    fn openings(self) -> impl Iterator<Item = Part<'a>> {
        let is_in_loop = move |part: Part| {
            part.nearest(Role::Loop)
                .is_some_and(|it| self.function.holds(it))
        };
        self.function
            .all(Role::If)
            .filter(move |&part| !is_in_loop(part))
    }

    /// The parameters that the call is given as they are.
    fn passed_on(self) -> Vec<(String, Part<'a>)> {
        let mut parameters = self.function.parameters();
        let arguments: Vec<String> = self.call.arguments().into_iter().map(Part::text).collect();
        parameters.retain(|(name, _)| arguments.contains(name));
        parameters
    }

    fn drops_result(self) -> bool {
        self.call
            .parent()
            .is_some_and(|parent| parent.kind() == "expression_statement")
    }
}

/// What a loop counts with.
fn variable(each: Part) -> Option<String> {
    let forms = [
        r"for ([\w.]+(?:\[\w+\])?) ?in\b",
        r"^for\((?:[\w:]+ )*([\w.]+(?:\[\w+\])?)[=:]",
        r"^while[ (]([\w.]+)<",
        r"^\|&?(\w+)\|",
    ];
    let header = each.header();
    forms.iter().find_map(|form| found(form, &header))
}

/// Whether an assignment adds 1 to the variable, or with `-` takes 1 from it.
fn steps(assignment: Part, name: &str, by: char) -> bool {
    let forms = [
        format!("{name}{by}{by}"),
        format!("{by}{by}{name}"),
        format!("{name}{by}=1"),
        format!("{name}={name}{by}1"),
    ];
    forms.contains(&assignment.text())
}

/// The pattern's first group, or all that it matches.
fn found(pattern: &str, text: &str) -> Option<String> {
    let found = Regex::new(pattern).ok()?.captures(text)?;
    Some(found.get(1).or(found.get(0))?.as_str().to_owned())
}

fn has(pattern: &str, text: &str) -> bool {
    found(pattern, text).is_some()
}
