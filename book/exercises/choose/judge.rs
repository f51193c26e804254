use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::selections;

pub fn judge() -> Judge {
    let parameters = &[("n", Type::Number), ("k", Type::Number)];
    let mut judge = Judge::new(Signature::new("choose", parameters, Type::BOARDS));
    for (n, k) in [(1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (5, 3), (6, 6)] {
        let numbers: Vec<usize> = (1..=n).collect();
        let mut right = selections(&numbers);
        right.retain(|chosen| chosen.len() == k);
        judge.case((n, k), Expect::combinations(right));
    }
    judge.recursive()
}
