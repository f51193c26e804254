//! No mistake is named that the exercise cannot have, and the advice suits what happened.

use super::{check, each, edit, learn, message, said, source};
use serde_json::json;

/// The exercise, each piece of its solution with what replaces that, all that
/// is named, and something that is said.
type Attempt = (
    &'static str,
    &'static [&'static str],
    &'static [&'static str],
    &'static str,
);

const WRITE: &str = "columns[row] = col;";
const ADD: &str = "total += count_from(columns, row + 1);";
const CALL: &str = "place(columns, row + 1, solutions);";
const LATE: &[&str] = &[
    WRITE,
    "",
    "if is_safe(columns, row) {",
    "if is_safe(columns, row) { columns[row] = col;",
];

#[rustfmt::skip]
const ATTEMPTS: &[Attempt] = &[
    ("place", LATE, &["check-before-write"], "[1, 3, 0, 2] is missing"),
    ("place", &["return;", ""], &["endless-recursion"], "goes on past the last row"),
    ("place", &["solutions.push(columns.to_vec());", ""], &["result-discarded"], "Record the solution"),
    ("place", &["if is_safe(columns, row)", "if is_safe(columns, col)"], &[], "solve(2)"),
    ("place", &["in 0..n", "in 1..n"], &[], "leaves out a call"),
    ("place", &["row == n", "row > n"], &["endless-recursion"], "comes too late"),
    ("two_bugs", &[CALL, "place(columns, row + 1, solutions); break;"], &["return-in-loop"], "`break`"),
    ("two_bugs", &[CALL, "place(columns, row + 1, solutions); break;", "0..row", "1..row"], &[], "which is no solution"),
    ("same_diagonal", &["col_a.abs_diff(col_b)", "col_b.wrapping_sub(col_a)", "row_a.abs_diff(row_b)", "row_b.wrapping_sub(row_a)"], &["one-diagonal"], "which square comes first"),
    ("two_flags", &["flags.rising[rising] = false;", "", "flags.falling[falling] = false;", ""], &["no-undo"], "clear every mark"),
    ("two_flags", &["row + (n - 1) - col", "row + n - col", "flags.columns[col] || flags.falling[falling]", "flags.falling[falling] || flags.columns[col]"], &["diagonal-index"], "tested first"),
    ("three_masks", &["(falling | queen) << 1, (rising | queen) >> 1", "falling | queen << 1, rising | queen >> 1"], &[], "was not counted"),
    ("three_masks", &["all & !", "!"], &["endless-loop"], "`all &`"),
    ("three_masks", &["columns | falling | rising", "columns | falling"], &["one-diagonal"], "all three"),
    ("is_safe", &["0..row", "0..row - 1"], &["unsigned-underflow"], "leaves out its end"),
    ("is_safe", &["return false;\n        }", "return false; } else { return true; }"], &[], "attack each other"),
    ("is_safe", &["same_column || same_diagonal", "same_column && same_diagonal"], &[], "attack each other"),
    ("count", &["total += ", "total = "], &["result-discarded"], "`+=`, not `=`"),
    ("count", &[ADD, "return count_from(columns, row + 1);"], &["return-in-loop"], "left the loop after its first recursive call"),
    ("count", &["vec![0; n]", "vec![usize::MAX; n]", "0..row", "(0..columns.len()).filter(|&r| r != row)", "row - above", "row.abs_diff(above)"], &["scans-unplaced-rows"], "`for above in 0..row`"),
    ("count", &["    total\n", "total.min(1)"], &[], "look at its own lines"),
    ("count", LATE, &["check-before-write"], "first and then check"),
    ("count", &["0..row", "0..row - 1"], &["unsigned-underflow"], "leaves out its end"),
    ("count", &["; n], 0)", "; n], 1)", "row == n", "row > n", "0..row", "1..row"], &["extra-column"], "counted from 1"),
    ("luogu_p1219", &["in 0..n", "in 1..=n", "row + n - 1 - col", "row + n - col"], &["endless-recursion", "extra-column"], "counted from 1"),
    ("luogu_p1219", &["search.rising[rising] = false;", "", "search.taken[col] = false;", ""], &["no-undo"], "was not counted"),
    ("luogu_p1219", &["search.found += 1;", "if search.found == 3 { return; } search.found += 1;"], &[], "printed or not"),
    ("openjudge_2754", &["col + 1", "col"], &[], "counted from 1"),
    ("cses_1624", &["!blocked[row][col]", "blocked[row][col]"], &[], "was not counted"),
];

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn only_what_is_possible_is_named() {
    each(ATTEMPTS, |&(name, edits, named, wanted)| {
        let right = source(name, "solution.rs");
        let wrong = (edits.chunks(2)).fold(right, |source, pair| edit(&source, pair[0], pair[1]));
        let verdict = check(name, wrong);
        let said = message(&verdict);
        (verdict["mistakes"] != json!(named) || !said.contains(wanted))
            .then(|| format!("{name}, {edits:?}: {}\n{said}", verdict["mistakes"]))
    });
}

#[test]
fn a_wrong_prediction_gets_the_reason_and_not_the_answer() {
    let guess = "pub fn calls_on_three() -> u64 { 5 }
        pub fn tries_on_three() -> u64 { 0 }
        pub fn tries_on_five() -> u64 { 0 }";
    let verdict = check("tree_size", guess);
    assert_eq!(verdict["counterexample"]["expected"], json!(null));
    let said = message(&verdict);
    assert!(said.contains("very first call"), "{said}");
    assert!(!said.contains("expected") && !said.contains('6'), "{said}");
}

#[test]
fn a_panic_is_not_called_a_stack_overflow_in_chinese_either() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = edit(&source("place", "solution.rs"), "return;", "");
    std::fs::write(folder.path().join("mine.rs"), wrong).unwrap();
    let arguments = ["check", "place", "--file", "mine.rs", "--lang", "zh"];
    let text = said(&mut learn(folder.path(), &arguments), 1);
    assert!(
        text.contains("像是") && text.contains("越过了最后一行"),
        "{text}"
    );
    assert!(!text.contains("栈溢出"), "{text}");
}
