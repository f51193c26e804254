use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::lists::all_pairs;
use queens_solvers::pattern;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[("n", Type::Number), ("gap", Type::Number)];
    let mut judge = Judge::new(Signature::new("seatings", PARAMETERS, Type::Number));
    let any = |random: &mut Random| (random.number(1..=7), random.number(1..=4));
    judge.ask(all_pairs(1..=7, 1..=4), 0, any, |&(n, gap)| {
        let is_spaced = |row: &Vec<usize>| row.windows(2).all(|two| two[0].abs_diff(two[1]) >= gap);
        let ways = pattern::permutations(n).into_iter().filter(is_spaced);
        Expect::value(ways.count()).suspect_at(0, Usual::BaseValue)
    });
    judge.recursive()
}
