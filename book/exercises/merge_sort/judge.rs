use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::lists::ITEMS;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("merge_sort", &[ITEMS], Type::NUMBERS));
    let lists: [&[usize]; 8] = [
        &[4],
        &[],
        &[5, 2],
        &[2, 5],
        &[3, 2, 1],
        &[5, 2, 7, 1],
        &[3, 1, 3, 2, 1],
        &[5, 2, 7, 1, 8, 3, 6, 4, 0],
    ];
    for items in lists {
        let mut sorted = items.to_vec();
        sorted.sort();
        judge.case([items], Expect::value(sorted));
    }
    judge.recursive()
}
