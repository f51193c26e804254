use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::ITEMS;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("largest", &[ITEMS], Type::Number));
    let lists: [&[usize]; 8] = [
        &[4],
        &[2, 5],
        &[5, 2],
        &[1, 6, 3],
        &[3, 3, 3],
        &[5, 2, 7, 1],
        &[4, 1, 3, 2, 9],
        &[5, 2, 7, 8, 1, 3, 6, 4],
    ];
    for items in lists {
        judge.case([items], Expect::value(items.iter().max()));
    }
    judge.recursive()
}
