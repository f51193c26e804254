use crate::judge::{Judge, Random, Signature, Type};
use crate::shared::nodes::{HEAD, expect_list, linked, listed};
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("swap_pairs", &[HEAD], Type::LINKED_LIST));
    let small = (0..=8).map(|length| linked(&Vec::from_iter(1..=length)));
    let any = |random: &mut Random| {
        let most = random.pick(&[3, 99]);
        linked(&random.list(9..=20, 0..=most))
    };
    judge.ask(small, 30, any, |head| {
        let swapped = |pairs: usize| {
            let mut values = listed(head);
            values.chunks_mut(2).take(pairs).for_each(<[_]>::reverse);
            values
        };
        let right = swapped(usize::MAX);
        expect_list(&right)
            .unless(linked(&swapped(1)), msg!("learn.nodes.one-pair"))
            .unless(
                linked(&right[..right.len() / 2 * 2]),
                msg!("learn.nodes.odd-one-lost"),
            )
    });
    judge.recursive()
}
