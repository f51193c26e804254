use crate::judge::{Expect, Judge, Signature, Type};
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let parameters = &[("count", Type::Number), ("total", Type::Number)];
    let mut judge = Judge::new(Signature::new("dice", parameters, Type::BOARDS));
    for (count, total) in [
        (1, 1),
        (1, 2),
        (1, 7),
        (2, 3),
        (2, 12),
        (3, 2),
        (3, 5),
        (4, 9),
    ] {
        let faces = |chosen: Vec<usize>| chosen.into_iter().map(|choice| choice + 1).collect();
        let rolls = pattern::search(count, 6, |_| true).into_iter().map(faces);
        let right = rolls.filter(|roll: &Vec<usize>| roll.iter().sum::<usize>() == total);
        judge.case((count, total), Expect::in_any_order(Vec::from_iter(right)));
    }
    judge.recursive()
}
