use crate::judge::{Expect, Judge, Signature, Type, Usual};
use crate::shared::boards::ROW;
use crate::shared::grids::{COL, Marks, grid, walk};

pub fn judge() -> Judge {
    let parameters = &[("maze", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Signature::new("routes", parameters, Type::Number));
    for rows in [
        "1",
        "11",
        "10 01",
        "11 11",
        "111 111",
        "111 101 111",
        "111 111 111",
        "1111 1011 1111 0111",
    ] {
        let maze = grid(rows);
        let exit = (maze.len() - 1, maze[0].len() - 1);
        let count = |marks| {
            let mut total = 0;
            walk(&mut maze.clone(), (0, 0), 0, marks, &mut |square, _| {
                total += usize::from(square == exit);
                square != exit
            });
            total
        };
        let expect = Expect::value(count(Marks::Undone))
            .unless(count(Marks::Kept), Usual::MarkKept)
            .unless(usize::from(exit == (0, 0)), Usual::ResultDropped);
        judge.case((&maze, 0, 0), expect);
    }
    judge.recursive()
}
