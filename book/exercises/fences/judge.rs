use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_pairs;
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let parameters = &[("posts", Type::Number), ("colours", Type::Number)];
    let mut judge = Judge::new(Signature::new("fences", parameters, Type::BOARDS));
    let any = |random: &mut Random| loop {
        let (posts, colours) = (random.number(1..=12), random.number(1..=9));
        // There is room for only so many fences in a check's report.
        if colours as u64 * (colours as u64 - 1).pow(posts as u32 - 1) <= 100 {
            return (posts, colours);
        }
    };
    judge.ask(all_pairs(1..=4, 1..=4), 15, any, |&(posts, colours)| {
        let differs = |chosen: &[usize]| chosen.windows(2).all(|two| two[0] != two[1]);
        let right = pattern::search(posts, colours, differs);
        Expect::in_any_order(right)
    });
    judge.recursive()
}
