use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_pairs;
use queens_solvers::pattern;

pub fn judge() -> Judge {
    let parameters = &[("count", Type::Number), ("total", Type::Number)];
    let mut judge = Judge::new(Signature::new("dice", parameters, Type::BOARDS));
    let any = |random: &mut Random| {
        // Totals in the middle have more ways than a check's report has room for.
        let (count, from_an_end) = (random.number(4..=5), random.number(0..=5));
        let totals = [count - 1 + from_an_end, 6 * count + 1 - from_an_end];
        (count, random.pick(&totals))
    };
    judge.ask(all_pairs(1..=3, 0..=19), 12, any, |&(count, total)| {
        Expect::in_any_order(rolls(count, total))
    });
    judge.recursive()
}

fn rolls(count: usize, total: usize) -> Vec<Vec<usize>> {
    let can_reach = |chosen: &[usize]| {
        let least = chosen.iter().sum::<usize>() + count;
        (least..=least + 5 * (count - chosen.len())).contains(&total)
    };
    let faces = |chosen: Vec<usize>| chosen.into_iter().map(|choice| choice + 1).collect();
    let all = pattern::search(count, 6, can_reach);
    all.into_iter().map(faces).collect()
}
