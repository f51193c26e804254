//! Remembering the answers of calls: what it saves on a staircase, how it finds
//! an edit distance, and how little it saves the queens.

#[macro_use]
mod common;

use queens::plain::is_safe;
use std::collections::HashMap;

/// The number of ways to climb `steps` steps, one or two at a time.
fn ways(steps: usize) -> u64 {
    if steps <= 1 {
        return 1;
    }
    ways(steps - 1) + ways(steps - 2)
}

/// The same. `memo[steps]` is the answer for `steps`, or 0 until that is known.
fn ways_memo(steps: usize, memo: &mut [u64]) -> u64 {
    if steps <= 1 {
        return 1;
    }
    if memo[steps] != 0 {
        return memo[steps];
    }
    let total = ways_memo(steps - 1, memo) + ways_memo(steps - 2, memo);
    memo[steps] = total;
    total
}

/// Makes the calls of `ways`, or with `remember` those of `ways_memo`, and counts them.
fn stair_calls(steps: usize, known: &mut [bool], remember: bool) -> u64 {
    if steps <= 1 || known[steps] {
        return 1;
    }
    known[steps] = remember;
    1 + stair_calls(steps - 1, known, remember) + stair_calls(steps - 2, known, remember)
}

/// The fewest edits that turn `a` from letter `i` on into `b` from letter `j` on.
fn edits(a: &[u8], b: &[u8], i: usize, j: usize, memo: &mut [Vec<Option<usize>>]) -> usize {
    if i == a.len() || j == b.len() {
        return (a.len() - i) + (b.len() - j);
    }
    if let Some(known) = memo[i][j] {
        return known;
    }
    let mut best = edits(a, b, i + 1, j + 1, memo);
    if a[i] != b[j] {
        let delete = edits(a, b, i + 1, j, memo);
        let insert = edits(a, b, i, j + 1, memo);
        best = 1 + best.min(delete).min(insert);
    }
    memo[i][j] = Some(best);
    best
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut memo = vec![vec![None; b.len()]; a.len()];
    edits(a.as_bytes(), b.as_bytes(), 0, 0, &mut memo)
}

/// The squares from `row` down: `o` if no queen above `row` attacks it, or else `x`.
fn free_squares(columns: &[usize], row: usize) -> String {
    let mut key = String::new();
    for below in row..columns.len() {
        for col in 0..columns.len() {
            let attacks = |above: usize| [0, below - above].contains(&col.abs_diff(columns[above]));
            key.push(if (0..row).any(attacks) { 'x' } else { 'o' });
        }
    }
    key
}

/// The number of ways to finish the board from `row` down.
fn count_memo(
    columns: &mut [usize],
    row: usize,
    memo: &mut HashMap<String, u64>,
    calls: &mut u64,
) -> u64 {
    *calls += 1;
    let n = columns.len();
    if row == n {
        return 1;
    }
    let key = free_squares(columns, row);
    if memo.contains_key(&key) {
        return memo[&key];
    }
    let mut total = 0;
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            total += count_memo(columns, row + 1, memo, calls);
        }
    }
    memo.insert(key, total);
    total
}

fn show_stairs() {
    say!(
        "steps    ways   calls  with memo",
        " 台阶    走法    调用   记忆化后"
    );
    for steps in [5, 10, 15, 20, 25] {
        let total = ways_memo(steps, &mut vec![0; steps + 1]);
        assert_eq!(total, ways(steps));
        let before = stair_calls(steps, &mut vec![false; steps + 1], false);
        let after = stair_calls(steps, &mut vec![false; steps + 1], true);
        println!("{steps:5}{total:8}{before:8}{after:11}");
    }
}

fn show_queens(largest: usize) {
    say!(
        "queens  solutions  calls  with memo  stored",
        "  皇后         解   调用   记忆化后  存下的"
    );
    for n in 4..=largest {
        let (mut memo, mut after) = (HashMap::new(), 0);
        let total = count_memo(&mut vec![0; n], 0, &mut memo, &mut after);
        let before = queens::trace::stats(n).calls;
        println!("{n:6}{total:11}{before:7}{after:11}{:8}", memo.len());
    }
}

fn main() {
    let largest = common::size(8, 4..=10);
    show_stairs();
    println!();
    for (a, b) in [("cart", "cut"), ("recursion", "iteration")] {
        println!("{a} -> {b}: {}", edit_distance(a, b));
    }
    println!();
    show_queens(largest);
}
