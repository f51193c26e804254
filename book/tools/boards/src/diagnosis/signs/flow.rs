//! The signs of a loop or a recursion that goes too far, or not far enough.

use super::{Search, has, steps, variable};
use queens_code::flow::is_local;
use queens_code::source::{Part, Role, words};

fn leaves(part: Part) -> bool {
    matches!(part.role(), Role::Return | Role::Break)
}

/// `return place(…)`, or a `return` or `break` that nothing after the call can avoid.
pub fn leaving_after_call(search: Search<'_>) -> Option<Part<'_>> {
    let Search { each, call, .. } = search;
    // A `return` in a closure ends one round. With a second call, that one may go on to the next column.
    let calls = each.all(Role::Call).filter(|it| it.name() == call.name());
    if ["closure_expression", "lambda_expression"].contains(&each.kind()) || calls.count() > 1 {
        return None;
    }
    let within = call.around().take_while(|&part| part != each);
    within.into_iter().find_map(|part| match part.role() {
        Role::Return => Some(part),
        Role::Block => {
            let after = part
                .statements()
                .into_iter()
                .filter(|&it| call.is_before(it));
            let mut certain = after.take_while(|it| !it.mentions("continue"));
            certain.find(|&it| leaves(it))
        }
        _ => None,
    })
}

/// `if place(…) { return true; }`, or a `return` as soon as anything has been found.
pub fn leaving_on_success(search: Search<'_>) -> Option<Part<'_>> {
    search.function.all(Role::If).find(|test| {
        let statements = test.field("consequence").map(Part::statements);
        let is_about_finding = |condition: Part| {
            let something = r"^\(?\*?[\w.]+(?:>0|!=0|>=1|==[Tt]rue)?\)?$";
            condition.holds(search.call) || has(something, &condition.text())
        };
        statements.is_some_and(|it| it.into_iter().any(leaves))
            && test.field("condition").is_some_and(is_about_finding)
    })
}

/// A branch that does nothing but leave the loop, in place of making the call.
pub fn leaving_on_conflict(search: Search<'_>) -> Option<Part<'_>> {
    let Search { each, call, .. } = search;
    let column = variable(each)?;
    each.all(Role::If).find_map(|test| {
        let condition = test.field("condition")?;
        let instead = match test.field("consequence")?.holds(call) {
            true => test.field("alternative")?,
            false => test.field("consequence").filter(|it| it.is_before(call))?,
        };
        let &[only] = &instead.statements()[..] else {
            return None;
        };
        let is_nested = test.nearest(Role::Loop)? != each;
        let ends_row = leaves(only) && !(is_nested && only.role() == Role::Break);
        // Not `if (col == n) break;`, nor `if len(found) == 3: return`.
        let text = condition.text();
        let is_check = has(
            r"^\(?(?:!|not )[\w.]+\)?$|^\(?(?:!|not )?[\w.]+\([\w,&*]+\)\)?$",
            &text,
        ) || (condition.mentions(&column) && !has(r"^\(?\w+[=>]+\w+\)?$", &text));
        (ends_row && is_check && !condition.holds(call)).then_some(only)
    })
}

pub fn loop_to_the_end(search: Search<'_>) -> Option<Part<'_>> {
    let inclusive =
        r"=0;\w+<=[\w.()]+;|in 0\.\.=[\w.()]+$|in 0\.\.\w+\+1$|range\((?:0,)?[\w.()]+\+1\)";
    has(inclusive, &search.each.header()).then_some(search.each)
}

pub fn shared_loop_variable(search: Search<'_>) -> Option<Part<'_>> {
    let Search {
        function,
        each,
        call,
    } = search;
    // `columns[row]` is one for each frame, though the array is shared.
    let column = variable(each).filter(|name| !name.contains('['))?;
    let after = || each.all(Role::Assignment).filter(|&it| call.is_before(it));
    if after().any(|it| it.text_of("left") == column && !steps(it, &column, '+')) {
        return None;
    }
    let is_shared = if each.header().starts_with("for ") {
        // In Python a variable is local unless it is said not to be, and `for` keeps its own count.
        let is_read_again = (each.field("body")?.all(Role::Other))
            .any(|it| call.is_before(it) && it.text() == column);
        is_read_again && is_declared_outside(&column, function)
    } else {
        let declares_its_own = has(r"^for\((?:[^;=]*[^:]:[^:]|[^;=]+[ >&]\w+=)", &each.header());
        !declares_its_own && is_declared_outside(&column, function)
    };
    is_shared.then_some(each)
}

/// Whether it is a field, a global or a static variable.
fn is_declared_outside(variable: &str, function: Part) -> bool {
    if has(r"^(?:self|this)\.", variable) {
        return true;
    }
    let declares = |it: Part| {
        let is_declaration = it.kind().ends_with("declaration") && it.role() != Role::Function
            || matches!(it.kind(), "global_statement" | "nonlocal_statement");
        let is_in_sight = (it.nearest(Role::Function)).is_none_or(|owner| owner.holds(function));
        is_declaration && is_in_sight && it.field("body").is_none() && it.mentions(variable)
    };
    let root = function.source().root();
    !is_local(variable, function)
        && root
            .all(Role::Declaration)
            .chain(root.all(Role::Other))
            .any(declares)
}

/// `place(++row)`, or `row += 1` before `place(row)`, and never taken back.
pub fn changed_row(search: Search<'_>) -> Option<Part<'_>> {
    let Search {
        function,
        each,
        call,
    } = search;
    let passed_on = search.passed_on();
    function.parameters().into_iter().find_map(|(row, _)| {
        let is_passed = passed_on.iter().any(|(name, _)| *name == row);
        let rise = each
            .field("body")?
            .all(Role::Assignment)
            .find(|&it| match call.holds(it) {
                true => steps(it, &row, '+') && it.text() != format!("{row}++"),
                false => steps(it, &row, '+') && it.is_before(call) && is_passed,
            })?;
        let changes = |it: &Part| has(&format!(r"^(?:--{row}$|{row}(?:--$|-?=))"), &it.text());
        let is_undone = each
            .all(Role::Assignment)
            .any(|it| it != rise && changes(&it));
        let is_row = search
            .openings()
            .any(|test| test.field("condition").is_some_and(|it| it.mentions(&row)));
        (is_row && !is_undone).then_some(rise)
    })
}

/// Nothing keeps a call for row `n` from its loop.
pub fn no_base_case(search: Search<'_>) -> Option<Part<'_>> {
    let Search {
        function,
        each,
        call,
    } = search;
    let mut calls = function.around().last()?.all(Role::Call);
    let starts_at_one = calls.any(|it| it.name() == call.name() && has(r"[(,]1[,)]", &it.text()));
    let stops = |test: Part| {
        let condition = test.text_of("condition");
        let is_late = has(r"^\(?\w+>[\w.()]+$", &condition) && !starts_at_one;
        let is_about_search = words(&condition).any(|word| each.mentions(word));
        is_about_search
            && !is_late
            && (test.holds(each) || (test.is_before(each) && test.all(Role::Return).count() > 0))
    };
    // The last row may be dealt with before any call is made for the next.
    let is_for_last_row = |test: Part| {
        let has_other_branch = test.holds(call) && test.field("alternative").is_some();
        has_other_branch || has(r"\+1(?:==|<|>=|!=)|[=<]\w+-1\b", &test.text_of("condition"))
    };
    if each.all(Role::If).any(is_for_last_row) || search.openings().any(stops) {
        return None;
    }
    search.openings().next().or(Some(function))
}
