//! The signs of a value that is read too soon, kept too long, or lost.

use super::{Search, found, has, steps, variable};
use queens_code::flow::lasting_marks;
use queens_code::source::{Part, Role, words};

/// A check that compares `columns[i]` with `columns[row]`, and does not stop before `row`.
pub fn scan_past_row(root: Part<'_>) -> Option<Part<'_>> {
    root.all(Role::Loop).find(|&each| {
        let (Some(other), Some(function)) = (variable(each), each.nearest(Role::Function)) else {
            return false;
        };
        function.parameters().iter().any(|(row, _)| {
            let compares =
                format!(r"\w\[{other}\][=!]=\w+\[{row}\]|\w\[{row}\][=!]=\w+\[{other}\]");
            let stops = format!(
                r"(?:\.\.|<|>=|range\((?:\d,)?|take\(|\[:){row}\b(?:[^+]|$)|\b{row}(?:-1\b|>)|(?:;|while[ (])\w+!={row}\b"
            );
            has(&compares, &each.text_of("body")) && !has(&stops, &function.text())
        })
    })
}

/// `[[0] * n] * n`, and other ways of filling a grid with one row.
pub fn repeated_row(root: Part<'_>) -> Option<Part<'_>> {
    // Until a square is written, one row does as well as many.
    root.all(Role::Assignment)
        .find(|it| it.text_of("left").contains("]["))?;
    let is_row = |code: String| {
        let made = format!(r"\b{}=(?:\[|new \w+\[)", regex_lite::escape(&code));
        has(r"^(?:\[|new \w+\[)", &code) || (has(r"^\w+$", &code) && has(&made, &root.text()))
    };
    let lists = root
        .all(Role::Other)
        .filter(|it| it.kind() == "binary_operator");
    let forms = [r"^\[(.+)\]\*[\w.]+$", r"Arrays\.fill\(\w+,(.+)\)$"];
    let repeats = |it: &Part| {
        forms
            .iter()
            .filter_map(|form| found(form, &it.text()))
            .any(is_row)
    };
    lists.chain(root.all(Role::Call)).find(repeats)
}

/// A test of the row's slot that comes before the column is written there.
pub fn early_check(search: Search<'_>) -> Option<Part<'_>> {
    let Search { function, each, .. } = search;
    let column = variable(each)?;
    let write = each
        .all(Role::Assignment)
        .find(|it| it.text_of("right") == column);
    let slot = write.map_or(column.clone(), |it| it.text_of("left"));
    let row = found(r"^[\w.]+\[(\w+)\]$", &slot)?;
    let root = function.around().last()?;
    let reads_slot = |call: Part| {
        let at = call.arguments().iter().position(|it| it.text() == row)?;
        let check = root
            .all(Role::Function)
            .find(|it| it.name() == call.name())?;
        let (row, _) = check.parameters().into_iter().nth(at)?;
        found(&format!(r"\w\[{row}\](?:[^\[=]|==)"), &check.text())
    };
    let mut conditions = function
        .all(Role::If)
        .filter_map(|test| test.field("condition"));
    conditions.find(|&it| {
        let reads =
            it.text().contains(&slot) || it.all(Role::Call).any(|call| reads_slot(call).is_some());
        it.is_before(write.unwrap_or(each)) && !it.mentions(&column) && reads
    })
}

/// `count += 1` on a parameter that is a copy, and that no call hands back.
pub fn counting_parameter(search: Search<'_>) -> Option<Part<'_>> {
    let copies = search
        .passed_on()
        .into_iter()
        .filter(|(_, it)| !it.text().contains(['&', '*', '[']));
    copies
        .filter(|_| search.drops_result())
        .find_map(|(count, _)| {
            let mut changes = search.function.all(Role::Assignment);
            let is_tested = |test: Part| {
                test.field("condition")
                    .is_some_and(|it| it.mentions(&count))
            };
            changes.find(|&it| steps(it, &count, '+') && !search.openings().any(is_tested))
        })
}

/// What the base case finds does not reach the first call.
pub fn unused_result(search: Search<'_>) -> Option<Part<'_>> {
    let Search {
        function,
        each,
        call,
    } = search;
    let assignment = call.parent().filter(|it| it.role() == Role::Assignment);
    let name = assignment.map(|it| it.text_of("left")).unwrap_or_default();
    if assignment.is_some_and(|it| it.text().starts_with(&format!("{name}="))) {
        return assignment
            .filter(|_| words(&each.text()).filter(|word| *word == name).count() == 1);
    }
    let mut bases = search
        .openings()
        .filter(|test| has("==|>", &test.text_of("condition")));
    let base = bases.next().filter(|_| bases.next().is_none())?;
    let statements = base.field("consequence")?.statements();
    if let &[only] = &statements[..] {
        if has(r"^return(?: 0| None)?;?$", &only.text()) {
            // It may count in the loop, as it fills the last row.
            let counts = |it: Part| {
                has(
                    r"\+=1\b|\+\+;|[;{)]\+\+|(?:^|\W)([\w.\[\]]+)=[\w.\[\]]+\+1\b|\byield\b|\.(?:append|add|push\w*)\(",
                    &it.text(),
                )
            };
            return Some(base).filter(|_| !each.field("body").is_some_and(counts));
        } else if has(
            r"^(?:return ?)?(?:1L?|\w+\+1|\[.+\]|vec!\[.+\]);?$",
            &only.text(),
        ) {
            return search.drops_result().then_some(call);
        }
    }
    // The list of solutions is copied on its way down.
    let list = found(
        r"(\w+)\.(?:push|push_back|append|add)\(",
        &base.text_of("consequence"),
    )?;
    let copied = format!(r"\b{list}(?:\.clone\(\)|\.copy\(\)|\[:\])");
    let is_by_value = |it: &Part| has(r"vector<[^&*]*$", &it.text());
    let (_, parameter) = function
        .parameters()
        .into_iter()
        .find(|(name, _)| *name == list)?;
    Some(parameter)
        .filter(is_by_value)
        .or(has(&copied, &call.text()).then_some(call))
}

/// A queen is marked or pushed in the loop, and nothing in the function changes that back.
pub fn lasting_mark(search: Search<'_>) -> Option<Part<'_>> {
    // Any other constant is more often an empty slot.
    let is_queen = |how: &str| !how.starts_with('=') || has(r#"^=(?:[Tt]rue|1|['"]Q['"])$"#, how);
    let mut marks = lasting_marks(search.call).into_iter();
    Some(
        marks
            .find(|it| search.each.holds(it.part) && is_queen(&it.how))?
            .part,
    )
}
