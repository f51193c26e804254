//! Every kind of mistake, written into real programs in more than one way.

use super::{check_file, each, edit, part_of, source};
use queens_code::language::{Language, RUST};
use queens_engine::can_test;
use serde_json::Value;

/// The kind, the program, and each piece of it with what replaces that.
type Spelling = (&'static str, &'static str, &'static [&'static str]);

const DIAGONAL: &str = "row - above == columns[row].abs_diff(columns[above])";
const EITHER: &str = "same_column || same_diagonal";
const START: &str = "count_from(&mut vec![0; n], 0)";
const ADD: &str = "total += count_from(columns, row + 1);";
const CALL: &str = "place(columns, row + 1, solutions);";
const SAVE: &str = "solutions.push(columns.to_vec());";

/// Each of these is tried in `is_safe`, `count` and `two_bugs`.
#[rustfmt::skip]
const IN_THE_CHECK: &[(&str, &[&str])] = &[
    ("scans-unplaced-rows", &["0..row", "0..=row"]),
    ("scans-unplaced-rows", &["0..row", "(0..columns.len()).filter(|&r| r != row)", "row - above", "row.abs_diff(above)"]),
    ("one-diagonal", &[DIAGONAL, "row + columns[row] == above + columns[above]"]),
    ("one-diagonal", &[DIAGONAL, "(row - above) as i64 == columns[row] as i64 - columns[above] as i64"]),
    ("one-diagonal", &[DIAGONAL, "row - above == columns[row].saturating_sub(columns[above])"]),
    ("no-diagonals", &[EITHER, "same_column"]),
    ("no-diagonals", &[DIAGONAL, "above - above == columns[row].abs_diff(columns[above])"]),
    ("no-column", &[EITHER, "same_diagonal"]),
    ("no-column", &["columns[above] == columns[row]", "above == row"]),
    ("adjacent-row-only", &[DIAGONAL, "columns[row].abs_diff(columns[row - 1]) == 1"]),
    ("adjacent-row-only", &["0..row", "row.saturating_sub(1)..row"]),
    ("skips-first-row", &["0..row", "1..row"]),
    ("skips-first-row", &["0..row", "(0..row).skip(1).rev()"]),
    ("unsigned-underflow", &[DIAGONAL, "row - above == columns[row] - columns[above]"]),
    ("unsigned-underflow", &[DIAGONAL, "row - columns[row] == above - columns[above] || row + columns[row] == above + columns[above]"]),
    ("abs-of-difference", &[DIAGONAL, "row.abs_diff(columns[row]) == above.abs_diff(columns[above]) || row + columns[row] == above + columns[above]"]),
    ("abs-of-difference", &[DIAGONAL, "row.abs_diff(columns[row]) == above.abs_diff(columns[above])"]),
];

#[rustfmt::skip]
const IN_THE_SEARCH: &[Spelling] = &[
    ("scans-unplaced-rows", "is_safe", &["0..row", "0..columns.len()", "row - above", "row.abs_diff(above)"]),
    ("scans-unplaced-rows", "is_safe", &["0..row", "(0..columns.len()).filter(|&r| r != row)"]),
    ("adjacent-row-only", "is_safe", &["0..row", "row - 1..row"]),
    ("scans-unplaced-rows", "count", &["0..row", "0..columns.len()"]),
    ("scans-unplaced-rows", "leetcode_51", &["vec![0; n as usize]", "vec![usize::MAX; n as usize]", "0..row", "(0..columns.len()).filter(|&r| r != row)", "row - above", "row.abs_diff(above)"]),
    ("one-diagonal", "grid", &["[-1, 0, 1]", "[-1, 0]"]),
    ("one-diagonal", "cses_1624", &[DIAGONAL, "row + columns[row] == above + columns[above]"]),
    ("no-diagonals", "masks", &["taken | left | right", "taken"]),
    ("no-column", "luogu_p1219", &["search.taken[col] || ", ""]),
    ("no-column", "leetcode_51", &[EITHER, "same_diagonal"]),
    ("skips-first-row", "grid", &["1..=r", "1..r"]),
    ("unsigned-underflow", "flags", &["r + n - 1 - c", "r - c + n - 1"]),
    ("abs-of-difference", "flags", &["r + n - 1 - c", "r.abs_diff(c)"]),
    ("one-diagonal", "same_diagonal", &["col_a.abs_diff(col_b)", "col_b.wrapping_sub(col_a)", "row_a.abs_diff(row_b)", "row_b.wrapping_sub(row_a)"]),
    ("abs-of-difference", "same_diagonal", &["row_a.abs_diff(row_b)", "row_a.abs_diff(col_a)", "col_a.abs_diff(col_b)", "row_b.abs_diff(col_b)"]),
    ("no-undo", "flags", &["(false, false, false)", "(true, true, true)"]),
    ("no-undo", "flags", &["(false, false, false)", "(false, true, true)"]),
    ("no-undo", "grid", &["board[r][c] = false;", ""]),
    ("no-undo", "pushed", &["placed.pop();", ""]),
    ("no-undo", "pushed", &["placed.pop();", "", "&mut Vec::new()", "0, &mut Vec::new()", "n: i32,", "n: i32, r: i32,", "let r = placed.len() as i32;", "", "(0..)", "(0..r)", "go(n, placed)", "go(n, r + 1, placed)"]),
    ("return-in-loop", "count", &[ADD, "return count_from(columns, row + 1);"]),
    ("return-in-loop", "masks", &["sum += go", "return go"]),
    ("return-in-loop", "place", &[CALL, "place(columns, row + 1, solutions); break;"]),
    ("undo-erases-others", "paint", &["|count| count - 1", "|_| 0"]),
    ("undo-erases-others", "paint", &["|count| count - 1", "|_| 0", ".skip(r + 1)", "", "j == c", "j == c || i == r"]),
    ("stops-at-first", "count", &[ADD, "if count_from(columns, row + 1) > 0 { return 1; }"]),
    ("stops-at-first", "flags", &["if r == n {", "if *found > 0 { return; } if r == n {"]),
    ("stops-at-first", "place", &[CALL, "if solutions.is_empty() { place(columns, row + 1, solutions); }"]),
    ("result-discarded", "count", &["total += ", ""]),
    ("result-discarded", "count", &["total += ", "total = "]),
    ("result-discarded", "flags", &["*found += 1;", ""]),
    ("result-discarded", "place", &[CALL, "place(columns, row + 1, &mut solutions.clone());"]),
    ("base-case-early", "count", &["row == n", "row == n - 1"]),
    ("base-case-early", "flags", &["r == n", "r + 1 >= n"]),
    ("base-case-early", "place", &["row == n", "row == n - 1"]),
    ("extra-column", "count", &["0..n", "0..=n"]),
    ("extra-column", "masks", &["(1 << n) - 1", "(2 << n) - 1", "taken == all", "taken.count_ones() + 1 == all.count_ones()"]),
    ("extra-column", "flags", &["0..n", "0..=n", "r + n - 1 - c", "(r + n - 1).saturating_sub(c)"]),
    ("extra-column", "grid", &["0..board.len()", "0..=board.len()"]),
    ("extra-column", "place", &["0..n", "0..n + 1"]),
    ("diagonal-index", "flags", &["r + n - 1 - c", "r + n - c"]),
    ("diagonal-index", "flags", &["r + n - 1 - c", "c + n - r"]),
    ("diagonal-index", "flags", &["(r + c,", "(r + c + 1,"]),
    ("diagonal-index", "flags", &["r + n - 1 - c", "r + n - c", "used[0][c] || used[1][up] || used[2][down]", "used[2][down] || used[1][up] || used[0][c]"]),
    ("diagonal-index", "flags", &["(r + c,", "(r + c + 1,", "used[0][c] || used[1][up]", "used[1][up] || used[0][c]"]),
    ("diagonal-index", "flags", &["2 * n - 1", "2 * n - 2"]),
    ("mirror-middle", "count", &[START, "2 * (0..n.div_ceil(2)).map(|col| count_from(&mut vec![col; n], 1)).sum::<u64>()"]),
    ("mirror-middle", "count", &[START, "if n == 1 { return 1; } (0..(n + 1) / 2).map(|col| 2 * count_from(&mut vec![col; n], 1)).sum()"]),
    ("mirror-middle", "count", &[START, "(0..n / 2).map(|col| 2 * count_from(&mut vec![col; n], 1)).sum()"]),
    ("mirror-middle", "count", &[START, "(0..=n / 2).map(|col| 2 * count_from(&mut vec![col; n], 1)).sum()"]),
    ("state-between-calls", "count", &[START, "static mut TOTAL: u64 = 0; unsafe { TOTAL += count_from(&mut vec![0; n], 0); TOTAL }"]),
    ("state-between-calls", "count", &[START, "thread_local!(static KNOWN: std::cell::OnceCell<u64> = Default::default()); KNOWN.with(|known| *known.get_or_init(|| count_from(&mut vec![0; n], 0)))"]),
    ("small-boards", "count", &[START, "if n <= 3 { 0 } else { count_from(&mut vec![0; n], 0) }"]),
    ("small-boards", "place", &["let mut solutions", "if n < 4 { return vec![]; } let mut solutions"]),
    ("shift-before-or", "masks", &["(left | bit) << 1, (right | bit) >> 1", "(left << 1) | bit, (right >> 1) | bit"]),
    ("shift-before-or", "masks", &["(left | bit) << 1", "left << 1 | bit"]),
    ("board-not-copied", "place", &["    solutions\n", "vec![columns; solutions.len()]"]),
    ("board-not-copied", "place", &[SAVE, "solutions.push(Vec::new());"]),
    ("board-not-copied", "leetcode_51", &["boards.push(draw(columns))", "boards.push(vec![\".\".repeat(n); n])"]),
    ("endless-recursion", "count", &["row + 1", "row"]),
    ("past-last-row", "count", &["if row == n", "if false"]),
    ("endless-recursion", "pushed", &["sum += go(n, placed);", "sum += go(n, &mut placed.clone());", "placed.len() as i32", "0", "!(0..).zip(placed.iter()).any(hits)", "true"]),
    ("endless-recursion", "is_safe", &["    true", "is_safe(columns, row)"]),
    ("endless-loop", "masks", &["free ^= bit;", ""]),
    ("endless-loop", "is_safe", &["for above in 0..row", "let above = 0; while above < row"]),
    ("check-before-write", "count", &["columns[row] = col;", "", ADD, "columns[row] = col; total += count_from(columns, row + 1);"]),
    ("return-on-conflict", "flags", &["continue;", "break;"]),
];

/// Nearly all of these find nothing, and only the source tells them apart.
#[rustfmt::skip]
const IN_OTHER_LANGUAGES: &[Spelling] = &[
    ("shared-rows", "grid.py", &["[[0] * n for _ in range(n)]", "[[0] * n] * n"]),
    ("shared-rows", "grid.java", &["for (char[] line : board) Arrays.fill(line, '.');", "Arrays.fill(board, new char[n]);"]),
    ("no-undo", "grid.py", &["board[row][col] = 0", "board[row][col] == 0"]),
    ("no-undo", "sets.py", &["self.cols.remove(c); ", ""]),
    ("return-on-conflict", "grid.py", &["continue", "return"]),
    ("return-in-loop", "count.py", &["    return total", "        return total"]),
    ("past-last-row", "place.py", &["        return\n", ""]),
    ("extra-column", "grid.py", &["col in range(n)", "col in range(n + 1)"]),
    ("row-incremented", "count.py", &["total += count_from(columns, row + 1)", "row += 1; total += count_from(columns, row)"]),
    ("row-incremented", "fields.java", &["check(n + 1)", "check(++n)"]),
    ("shared-loop-variable", "fields.java", &["max, count", "max, count, i", "int i = 0; i < max", "i = 0; i < max"]),
    ("shared-loop-variable", "reference.cpp", &["void place", "int col; void place", "int col = 0", "col = 0"]),
    ("counter-by-value", "fields.java", &["check(0)", "check(0, count)", "check(int n)", "check(int n, int count)", "n + 1", "n + 1, count"]),
    ("counter-by-value", "reference.cpp", &["long long& count", "long long count"]),
    ("check-before-write", "grid.py", &["def safe(row, col):", "columns = [0] * n\n    def safe(row):\n        col = columns[row]", "safe(row, col)", "safe(row)", "board[row][col] = 1", "columns[row] = col; board[row][col] = 1"]),
    ("scans-unplaced-rows", "fields.java", &["i < n;", "i < max;"]),
];

/// The exercise, and a right answer to it. A name with no extension is Rust's.
fn program(name: &str) -> (&str, String) {
    let (stem, extension) = name.split_once('.').unwrap_or((name, "rs"));
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/book/tools/command/tests/learn/programs"
    );
    match std::fs::read_to_string(format!("{folder}/{stem}.{extension}")) {
        Ok(counter) => ("count", counter.replace("\r\n", "\n")),
        Err(_) => (stem, source(stem, &format!("solution.{extension}"))),
    }
}

/// The verdict on a program once it is edited, if its language is installed.
fn check(name: &str, edits: &[&str]) -> Option<Value> {
    let (exercise, right) = program(name);
    let edited = (edits.chunks(2)).fold(right, |source, pair| edit(&source, pair[0], pair[1]));
    let language = Language::of_file(name).unwrap_or(&RUST);
    let file = format!("mine.{}", language.extension());
    can_test(language).then(|| check_file(exercise, &file, edited))
}

fn spellings() -> Vec<Spelling> {
    let everywhere = |&(id, edits)| ["is_safe", "count", "two_bugs"].map(|name| (id, name, edits));
    let checks = IN_THE_CHECK.iter().flat_map(everywhere);
    checks
        .chain([IN_THE_SEARCH, IN_OTHER_LANGUAGES].concat())
        .collect()
}

#[test]
fn every_kind_has_more_than_one_spelling() {
    for mistake in queens::mistakes::all() {
        let spellings = spellings()
            .into_iter()
            .filter(|(id, ..)| *id == mistake.id());
        assert!(spellings.count() > 1, "{}", mistake.id());
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_programs_are_right_until_they_are_spoilt() {
    let names = "flags grid masks paint pushed grid.py sets.py fields.java grid.java reference.cpp";
    each(&names.split(' ').collect::<Vec<_>>(), |name| {
        let verdict = check(name, &[])?;
        (verdict["passed"] != true).then(|| format!("{name}: {verdict}"))
    });
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn an_undo_that_does_nothing_is_listed_and_not_claimed() {
    let verdict = check("paint", &["count - 1", "count"]).unwrap();
    assert_eq!(verdict["mistakes"], serde_json::json!([]));
    assert!(
        verdict["alike"].to_string().contains("no-undo"),
        "{verdict}"
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn every_spelling_is_named() {
    each(&part_of(&spellings()), |&(id, name, edits)| {
        let verdict = check(name, edits)?;
        let named = verdict["mistakes"].as_array().unwrap();
        let shown = verdict["counterexample"].is_object();
        let message = super::message(&verdict);
        let reported = id.replace("past-last-row", "endless-recursion");
        let is_named = named.contains(&reported.into()) && message.contains(&format!("#{id}"));
        (!shown || !is_named || named.len() > 2)
            .then(|| format!("{id} in {name}, {edits:?}: {named:?}\n{message:.300}"))
    });
}
