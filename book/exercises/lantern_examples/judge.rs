use crate::judge::Judge;
use crate::shared::nodes::brightest;
use crate::shared::predictions::ask_number;
use queens_words::msg;
use serde_json::json;

pub fn judge() -> Judge {
    let leaf = |value: usize| json!([value, [], []]);
    let three_nodes = json!([4, leaf(3), leaf(2)]);
    let one_path = json!([5, [1, [2, leaf(6), []], []], []]);
    let both_sides = json!([1, [7, leaf(1), leaf(2)], [3, leaf(4), leaf(5)]]);
    let mut judge = Judge::default();
    for (name, tree, likely) in [
        (
            "three_nodes",
            three_nodes,
            (4, msg!("learn.lanterns.both-children")),
        ),
        ("one_path", one_path, (7, msg!("learn.lanterns.two-dark"))),
        (
            "both_sides",
            both_sides,
            (13, msg!("learn.lanterns.each-side")),
        ),
    ] {
        let (right, why) = (brightest(&tree) as u64, msg!("learn.lanterns.list-them"));
        ask_number(&mut judge, name, right, &[likely], why);
    }
    judge
}
