use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::{ITEMS, all_lists, any_items};

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[ITEMS, ("k", Type::Number)];
    let mut judge = Judge::new(Signature::new("kth_smallest", PARAMETERS, Type::Number));
    let every_slot = |items: Vec<usize>| (0..items.len()).map(move |k| (items.clone(), k));
    let small = all_lists(1..=3, &[4, 5, 6])
        .into_iter()
        .flat_map(every_slot);
    let any = |random: &mut Random| {
        let items = any_items(random);
        let k = random.number(0..=items.len() - 1);
        (items, k)
    };
    judge.ask(small, 150, any, |(items, k)| {
        let mut sorted = items.clone();
        sorted.sort();
        Expect::value(sorted[*k])
    });
    judge.recursive()
}
