use crate::judge::{Judge, Random, Signature, Type, Way};
use crate::shared::lists::all_lists;
use crate::shared::nodes::{HEAD, expect_list, linked, listed};
use queens_words::msg;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[HEAD, ("value", Type::Number)];
    let mut judge = Judge::new(Signature::new("remove_all", PARAMETERS, Type::LINKED_LIST));
    let small = all_lists(0..=4, &[1, 2, 3]);
    let small = small.iter().map(|values| (linked(values), 2));
    let any = |random: &mut Random| (linked(&random.list(1..=15, 0..=4)), random.number(0..=5));
    judge.ask(small, 60, any, |(head, value)| {
        let values = listed(head);
        let kept = Vec::from_iter(values.iter().copied().filter(|it| it != value));
        let unwanted_in_front = values.iter().take_while(|it| *it == value).count();
        let mut without_one = values.clone();
        if let Some(first) = values.iter().position(|it| it == value) {
            without_one.remove(first);
        }
        expect_list(&kept)
            .unless_it(
                Way::ReplacesNode,
                linked(&values[unwanted_in_front..]),
                msg!("learn.nodes.not-stored"),
            )
            .unless(linked(&without_one), msg!("learn.nodes.only-the-first"))
    });
    judge.recursive()
}
