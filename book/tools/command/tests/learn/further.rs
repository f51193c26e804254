//! The judges of the later chapters accept every right answer, and say what is
//! wrong with the others.

use super::{check, each, edit, message, part_of, source};

/// The exercise, a piece of its solution, what replaces that, and what the verdict must say.
#[rustfmt::skip]
const WRONG: &[(&str, &str, &str, &str)] = &[
    ("tree_height", "left.max(right)", "left + right", "counts every node"),
    ("path_sum", "is_none() &&", "is_none() ||", "Only a node with no children"),
    ("right_or_down", "memo[rows][cols] = total;", "", "the same answers again and again"),
    ("growing_row", "growing_row(k / 2)", "growing_row(if k > 5000 { k - 1 } else { k / 2 })", "only go too deep"),
    ("two_flags", "flags.rising[rising] = false;", "", "[no-undo]"),
    ("two_flags", "row + (n - 1) - col", "row + n - col", "[diagonal-index]"),
    ("two_flags", "row + (n - 1) - col", "row - col + (n - 1)", "[unsigned-underflow]"),
    ("next_solution", "advance(&mut stack);", "", "the solution that you were given"),
    ("next_solution", "col == n", "col > n", "off the board"),
    ("next_solution", "col == n", "col + 1 >= n", "the solution that comes next"),
    ("next_solution", "} else {\n            advance(&mut stack);", "} else {", "[endless-loop]"),
    ("three_masks", "(falling | queen) << 1", "(falling << 1) | queen", "[shift-before-or]"),
    ("three_masks", "(rising | queen) >> 1", "(rising | queen) << 1", "[one-diagonal]"),
    ("mirror_and_turn", "2 * half + middle", "2 * (half + middle)", "[mirror-middle]"),
    ("mirror_and_turn", "[n - 1 - columns[row]] = row", "[columns[row]] = n - 1 - row", "is now on (4, 0)"),
    ("lost_work", "total += worker", "worker", "[result-discarded]"),
    ("lost_work", "part - 1..jobs", "part..jobs", "Job 0 is in no shard"),
    ("lost_work", "part - 1..jobs", "0..jobs", "Job 0 is given out twice"),
    ("lost_work", "part - 1..jobs", "part - 1..=jobs", "There is no job 0"),
    ("lost_work", "(part - 1..jobs).step_by(parts)", "(0..jobs).filter(|_| part == 1)", "uneven"),
    ("two_halves", "first_row + at", "at", "attack each other"),
    ("two_halves", "40 + row", "36 + row", "no bit in common"),
    ("two_halves", "key(n, middle, bottom)", "key(n, 0, bottom)", "count_solutions(2)"),
    ("fewest_choices", "col != at", "false", "Column 1 needs a queen"),
    ("fewest_choices", "row != at", "true", "An empty list means a dead end"),
    ("fewest_choices", "!blocked.contains(&square)", "true", "(0, 0), which is not a free square"),
    ("one_swap", "rising[row + col] += 1", "rising[row + col] = 1", "share a diagonal: 3"),
    ("one_swap", "< before", "<= before", "before the swap: 0"),
    ("one_swap", "other in 0..", "other in row..", "swapped"),
    ("fences", "!= colour", "<= colour", "[0, 0] is in your list"),
    ("dice", "face <= left", "face == left", "[1, 1] is missing"),
    ("brackets", "to_close > to_open", "to_close > 0", "must match"),
    ("brackets", "if to_close > to_open", "else if to_close > to_open", "\"()()\" is missing"),
    ("choose", "number + 1", "start + 1", "[2, 2] is in your list"),
    ("handfuls", "i > start", "i > 0", "Too much is skipped"),
    ("handfuls", "continue;", "", "[1] is in your list more than once"),
    ("decode", "chosen.pop();", "", "no pop"),
    ("area", "grid[row][col] = 0;", "", "[endless-recursion]"),
    ("routes", "maze[row][col] = 1;", "", "A mark is never undone"),
    ("routes", "total += routes", "routes", "A result is dropped"),
    ("most_gold", "mine[row][col] = gold;", "", "A mark is never undone"),
];

/// Other right answers: another of several that tie, or another way altogether.
#[rustfmt::skip]
const RIGHT: &[(&str, &str, &str)] = &[
    ("lost_work", "(part - 1..jobs).step_by(parts)", "(jobs * (part - 1) / parts..jobs * part / parts)"),
    ("two_halves", "1 << col", "1 << (15 - col)"),
    ("fewest_choices", "line.len() < shortest", "line.len() <= shortest"),
    ("fewest_choices", "other in 0..n", "other in (0..n).rev()"),
    ("one_swap", "in 0..board.len()", "in (0..board.len()).rev()"),
    ("brackets", "    found\n", "found.reverse(); found"),
];

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn a_wrong_answer_is_explained() {
    each(&part_of(WRONG), |&(name, right, wrong, expected)| {
        let verdict = check(name, edit(&source(name, "solution.rs"), right, wrong));
        let said = message(&verdict);
        let explained = verdict["counterexample"].is_object() && said.contains(expected);
        (!explained).then(|| format!("{name}, with `{wrong}` for `{right}`: {said}"))
    });
}

#[test]
fn a_usual_mistake_has_its_id_in_the_json() {
    let dropped = edit(
        &source("routes", "solution.rs"),
        "total += routes",
        "routes",
    );
    assert_eq!(check("routes", dropped)["mistakes"][0], "result-dropped");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn any_right_answer_passes() {
    each(RIGHT, |&(name, ours, theirs)| {
        let verdict = check(name, edit(&source(name, "solution.rs"), ours, theirs));
        (verdict["passed"] != true)
            .then(|| format!("{name}, with `{theirs}`: {}", message(&verdict)))
    });
}
