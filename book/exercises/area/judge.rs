use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::boards::ROW;
use crate::shared::grids::{COL, Marks, any_start, small_starts, walk};

pub fn judge() -> Judge {
    let parameters = &[("grid", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Signature::new("area", parameters, Type::Number));
    let any = |random: &mut Random| any_start(random, 6);
    judge.ask(small_starts(), 80, any, |&(ref grid, row, col)| {
        let mut size = 0;
        walk(
            &mut grid.clone(),
            (row, col),
            0,
            Marks::Kept,
            &mut |_, _| {
                size += 1;
                true
            },
        );
        Expect::value(size)
    });
    judge.recursive()
}
