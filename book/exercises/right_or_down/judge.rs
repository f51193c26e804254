use crate::judge::{Expect, Judge, Signature, Type};
use queens_words::msg;

pub fn judge() -> Judge {
    const SIZE: &[(&str, Type)] = &[("rows", Type::Number), ("cols", Type::Number)];
    let mut judge = Judge::new(Signature::new("right_or_down", SIZE, Type::Number));
    // A route is a choice of which of its moves go down.
    let routes = |rows: u64, cols: u64| {
        Expect::value((1..rows).fold(1, |count, down| count * (cols - 1 + down) / down))
    };
    for (rows, cols) in [
        (1, 1),
        (1, 3),
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (4, 7),
        (7, 4),
    ] {
        judge.case([rows, cols], routes(rows, cols));
    }
    judge.large_case([24, 25], routes(24, 25), msg!("learn.memo.unused"));
    judge.recursive()
}
