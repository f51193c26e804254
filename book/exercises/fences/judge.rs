use crate::judge::{Expect, Judge, Signature, Type};
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let parameters = &[("posts", Type::Number), ("colours", Type::Number)];
    let mut judge = Judge::new(Signature::new("fences", parameters, Type::BOARDS));
    for (posts, colours) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (3, 3), (5, 3)] {
        let differs = |chosen: &[usize]| chosen.windows(2).all(|two| two[0] != two[1]);
        let right = pattern::search(posts, colours, differs);
        judge.case((posts, colours), Expect::in_any_order(right));
    }
    judge.recursive()
}
