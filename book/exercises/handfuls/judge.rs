use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::selections;
use queens_words::msg;

pub fn judge() -> Judge {
    let parameters = &[("coins", Type::NUMBERS)];
    let mut judge = Judge::new(Signature::new("handfuls", parameters, Type::BOARDS));
    let purses: [&[usize]; 6] = [
        &[1],
        &[1, 2],
        &[2, 2],
        &[1, 2, 2],
        &[1, 1, 2, 5],
        &[1, 2, 2, 5, 5, 5],
    ];
    for coins in purses {
        let mut different = coins.to_vec();
        different.dedup();
        let expect = Expect::combinations(selections(coins))
            .unless(selections(&different), msg!("learn.usual.skips-too-much"));
        judge.case([coins], expect);
    }
    judge.recursive()
}
