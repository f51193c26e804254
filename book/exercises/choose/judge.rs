use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_pairs;
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let parameters = &[("n", Type::Number), ("k", Type::Number)];
    let mut judge = Judge::new(Signature::new("choose", parameters, Type::BOARDS));
    let any = |random: &mut Random| {
        // A `k` in the middle has more ways than a check's report has room for.
        let n = random.number(7..=12);
        (n, random.pick(&[1, 2, n - 1, n, n + 1]))
    };
    judge.ask(all_pairs(1..=6, 1..=7), 10, any, |&(n, k)| {
        let rises = |chosen: &[usize]| chosen.is_sorted_by(|a, b| a < b);
        let from_one = |chosen: Vec<usize>| Vec::from_iter(chosen.iter().map(|it| it + 1));
        let right = pattern::search(k, n, rises).into_iter().map(from_one);
        Expect::combinations(Vec::from_iter(right))
    });
    judge.recursive()
}
