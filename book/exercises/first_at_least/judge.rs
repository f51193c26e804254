use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::{ITEMS, all_lists, any_items};
use queens_words::msg;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[ITEMS, ("target", Type::Number)];
    let mut judge = Judge::new(Signature::new("first_at_least", PARAMETERS, Type::Number));
    let sorted = all_lists(0..=4, &[1, 3, 5])
        .into_iter()
        .filter(|it| it.is_sorted());
    let small = sorted.flat_map(|items| (0..=6).map(move |target| (items.clone(), target)));
    let any = |random: &mut Random| {
        let mut items = any_items(random);
        items.sort();
        let target = random.pick(&items) + random.number(0..=1);
        (items, target)
    };
    judge.ask(small, 100, any, |(items, target)| {
        let past_equal = items.iter().filter(|it| *it <= target).count();
        Expect::value(items.iter().filter(|it| *it < target).count())
            .unless(past_equal, msg!("learn.halving.past-equal"))
    });
    judge.recursive()
}
