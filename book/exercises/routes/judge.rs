use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::boards::ROW;
use crate::shared::grids::{COL, Marks, any_start, open_squares, small_starts, walk};

pub fn judge() -> Judge {
    let parameters = &[("maze", Type::BOARDS), ROW, COL];
    let mut judge = Judge::new(Signature::new("routes", parameters, Type::Number));
    let any = |random: &mut Random| loop {
        let start = any_start(random, 5);
        if open_squares(&start.0) <= 16 {
            return start;
        }
    };
    judge.ask(small_starts(), 100, any, |&(ref maze, row, col)| {
        let exit = (maze.len() - 1, maze[0].len() - 1);
        let mut total = 0;
        walk(
            &mut maze.clone(),
            (row, col),
            0,
            Marks::Undone,
            &mut |square, _| {
                total += usize::from(square == exit);
                square != exit
            },
        );
        Expect::value(total)
            .suspect_below(Usual::MarkKept)
            .suspect_at(
                usize::from(exit == (row, col)) * maze[row][col],
                Usual::ResultDropped,
            )
    });
    judge.recursive()
}
