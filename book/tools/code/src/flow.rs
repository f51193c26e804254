//! What the source shows of a recursion, and a run does not: a result that goes nowhere, a base
//! case that is never reached.
//!
//! Where the code could be read in two ways, each function here finds nothing.

use crate::patterns::regex;
use crate::source::{Part, Role, Source, words};
use std::ops::RangeInclusive;

/// The calls in which a function names itself.
pub fn recursive_calls(source: &Source) -> impl Iterator<Item = Part<'_>> {
    source
        .root()
        .all(Role::Call)
        .filter(|&call| is_recursive(call))
}

fn is_recursive(call: Part) -> bool {
    call.nearest(Role::Function).is_some_and(|function| {
        function.name() == call.name() && call.arguments().len() <= function.parameters().len()
    })
}

/// Whether there is a loop that ends only if its body sees to that.
pub fn has_open_loop(source: &Source) -> bool {
    source.has(r"\b(?:while|loop|goto)\b|\bfor\s*\([^;:]*(?:::[^;:]*)*;|\b(?:in (?:itertools\.)?count|cycle|iterate|successors)\(|\.\.\s*[{)]")
}

/// The first loop of a function from this line on, if nothing in that function ends a range
/// just short of one of these variables, as `0..row` and `range(row)` do.
pub fn loop_unbounded_by<'a>(source: &'a Source, line: usize, names: &[&str]) -> Option<Part<'a>> {
    let functions = source.root().all(Role::Function);
    let function = functions
        .filter(|it| (it.line()..=it.last_line()).contains(&line))
        .last()?;
    let is_bound = |name: &&str| {
        let name = regex_lite::escape(name);
        let before = r"\.\.|<|>=|range\((?:\d,)?|take\(|limit\(|\[\d?:|begin\(\)\+";
        let bound = format!(r"(?:{before}){name}\b(?:[^+]|$)|\b{name}(?:-1\b|>)");
        regex(&bound).is_match(&function.text_of("body"))
    };
    function
        .all(Role::Loop)
        .find(|it| it.line() >= line)
        .filter(|_| !names.iter().any(is_bound))
}

/// A recursive call that nothing guards, and the test after it that would have returned.
pub fn late_base_case(source: &Source) -> Option<(Part<'_>, Part<'_>)> {
    recursive_calls(source).find_map(|call| {
        let statements = call.nearest(Role::Function)?.field("body")?.statements();
        let returns = |it: &&Part| it.all(Role::Return).next().is_some();
        let test = *statements.iter().find(returns)?;
        let may_skip = |it: Part| {
            let is_choice = [
                "conditional",
                "ternary",
                "boolean",
                "match",
                "switch",
                "comprehension",
            ]
            .iter()
            .any(|kind| it.kind().contains(kind));
            let is_shortcut = ["&&", "||"].contains(&it.text_of("operator").as_str());
            is_choice || is_shortcut || matches!(it.role(), Role::If | Role::Loop)
        };
        let is_bare = !call
            .around()
            .take_while(|it| it.role() != Role::Function)
            .any(may_skip);
        (is_bare && test.role() == Role::If && call.is_before(test)).then_some((call, test))
    })
}

/// A recursive call whose result is sure to have no effect.
pub struct Unused {
    pub function: String,
    /// From the start of its statement to its own end.
    pub lines: RangeInclusive<usize>,
    /// The variable, if it goes into one that the loop's next round overwrites. The last result may then be used.
    pub overwritten: Option<String>,
}

/// In the order of the source.
pub fn unused_results(source: &Source) -> impl Iterator<Item = Unused> {
    recursive_calls(source).filter_map(|call| {
        let function = call.nearest(Role::Function).filter(|&it| gives_value(it))?;
        let overwritten = match is_lost(call, function, &mut Vec::new()) {
            true => None,
            false => Some(overwritten(call, function)?),
        };
        let is_inside = |it: &Part| {
            !matches!(it.role(), Role::Block | Role::If | Role::Loop) && it.kind() != "else_clause"
        };
        let statement = call.around().take_while(is_inside).last();
        let lines = statement.unwrap_or(call).line()..=call.last_line();
        // A run tells calls apart by their lines alone.
        let is_used_there = |other: Part| {
            let is_there = other != call && lines.contains(&other.line());
            is_there && !is_lost(other, function, &mut Vec::new())
        };
        let is_sure = overwritten.is_some() || !recursive_calls(source).any(is_used_there);
        is_sure.then(|| Unused {
            function: call.name(),
            lines,
            overwritten,
        })
    })
}

/// `total = count(row + 1)`, in a loop that has no other use for `total`.
fn overwritten(call: Part, function: Part) -> Option<String> {
    let assignment = call.parent().filter(|it| it.role() == Role::Assignment)?;
    let each = call.nearest(Role::Loop).filter(|&it| function.holds(it))?;
    let name = assignment.text_of("left");
    let is_plain = assignment.text().starts_with(&format!("{name}="));
    let mentions = words(&each.text()).filter(|word| *word == name).count();
    (is_plain && mentions == 1 && is_local(&name, function)).then_some(name)
}

fn gives_value(function: Part) -> bool {
    let has_value = |it: Part| !it.children().is_empty();
    function.all(Role::Return).any(has_value)
        || !["", "None"].contains(&function.text_of("return_type").as_str())
}

/// Whether a value is sure to have no effect. `followed` are the variables that it has reached.
fn is_lost(value: Part, function: Part, followed: &mut Vec<String>) -> bool {
    for outer in value.around().take_while(|&it| it != function) {
        let is_in = |field| outer.field(field).is_some_and(|it| it.holds(value));
        match outer.role() {
            Role::Return | Role::Loop | Role::Function => return false,
            _ if outer.kind() == "yield" => return false,
            Role::Call if !regex("^(?:max|min|print.*)$").is_match(&outer.name()) => return false,
            // `if gold > most { most = gold; }`
            Role::If if is_in("condition") => {
                let statements = outer.field("consequence").map(Part::statements);
                let mut statements = statements.into_iter().flatten();
                return outer.field("alternative").is_none()
                    && statements.all(|it| is_dead_end(it, function, followed));
            }
            _ if target(outer).is_some() && (is_in("right") || is_in("value")) => {
                return is_dead_end(outer, function, followed);
            }
            // In Rust, one that ends with a brace may be the value of its block.
            _ if outer.kind() == "expression_statement" && !outer.text().ends_with('}') => {
                return outer.all(Role::Assignment).next().is_none();
            }
            _ => {}
        }
    }
    false
}

/// What an assignment or a declaration gives a value to.
fn target(part: Part<'_>) -> Option<Part<'_>> {
    match part.role() {
        Role::Assignment => part.field("left"),
        Role::Declaration => part.field("pattern").or_else(|| {
            // In Rust, `_` is no node.
            Some(part).filter(|it| it.text().starts_with("let _="))
        }),
        _ if part.kind().ends_with("_declarator") => {
            part.field("name").or(part.field("declarator"))
        }
        _ => None,
    }
}

/// Whether it assigns to a local variable, whose value is lost wherever it is read.
fn is_dead_end(assignment: Part, function: Part, followed: &mut Vec<String>) -> bool {
    let Some(name) = target(assignment).map(Part::text) else {
        return false;
    };
    if name == "_" || name.starts_with("let _=") || followed.contains(&name) {
        return true;
    } else if !regex(r"^\w+$").is_match(&name) || !is_local(&name, function) {
        return false;
    }
    followed.push(name.clone());
    let mentions = function
        .field("body")
        .into_iter()
        .flat_map(|it| it.all(Role::Other));
    let mut mentions = mentions.filter(|it| it.kind() == "identifier" && it.text() == name);
    mentions.all(|it| {
        let is_no_reading = |parent: Part| {
            let fields = [
                target(parent),
                parent.field("attribute"),
                parent.field("field"),
            ];
            fields.contains(&Some(it)) || parent.kind() == "pattern_list"
        };
        it.parent().is_some_and(is_no_reading) || is_lost(it, function, followed)
    })
}

/// Whether each call of the function has a variable of this name to itself.
fn is_local(name: &str, function: Part) -> bool {
    let is_shared =
        |it: Part| regex(r"^(?:global|nonlocal|static) ").is_match(&it.text()) && it.mentions(name);
    let statements = function
        .all(Role::Other)
        .filter(|it| it.kind().ends_with("al_statement"));
    if statements
        .chain(function.all(Role::Declaration))
        .any(is_shared)
    {
        return false;
    }
    if let Some((_, parameter)) = function.parameters().iter().find(|it| it.0 == name) {
        return !parameter.text().contains(['&', '*', '[']);
    }
    let declares = |it: Part| {
        let names = it
            .children()
            .into_iter()
            .map(|child| target(child).unwrap_or(child));
        let mut names = names.filter(|&child| it.field("value") != Some(child));
        names.any(|child| child.text() == name)
    };
    // Python needs no declaration.
    let binds = |it: Part| it.kind().ends_with("assignment") && it.text_of("left") == name;
    function.all(Role::Declaration).any(declares) || function.all(Role::Assignment).any(binds)
}
