use crate::judge::{Expect, Judge, Signature, Type};
use crate::shared::boards::ROW;
use crate::shared::grids::{COL, Marks, grid, walk};

pub fn judge() -> Judge {
    let parameters = &[("grid", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Signature::new("area", parameters, Type::Number));
    for (rows, start) in [
        ("1", (0, 0)),
        ("0", (0, 0)),
        ("11", (0, 0)),
        ("10 01", (1, 1)),
        ("11 11", (0, 1)),
        ("1101 0111 1001", (1, 2)),
    ] {
        let mut size = 0;
        walk(&mut grid(rows), start, 0, Marks::Kept, &mut |_, _| {
            size += 1;
            true
        });
        judge.case((grid(rows), start.0, start.1), Expect::value(size));
    }
    judge.recursive()
}
