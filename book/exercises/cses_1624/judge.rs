use crate::judge::Judge;
use crate::shared::online::{Boards, last_line_as_count, output};
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::plain;
use queens_words::msg;

pub fn judge() -> Judge {
    let squares = || (0..8).flat_map(|row| (0..8).map(move |col| (row, col)));
    let solutions = plain::solve(8);
    let mut grids: Vec<Vec<Square>> = vec![vec![], vec![(0, 0)], vec![(7, 3)]];
    grids.push(vec![(2, 2), (5, 5), (5, 6), (6, 3)]);
    // Every square is blocked in one of these, and some are unlike their reflections.
    for (stride, start) in (0..7).map(|start| (7, start)).chain([(5, 1), (11, 3)]) {
        grids.push(squares().skip(start).step_by(stride).collect());
    }
    grids.push(
        squares()
            .filter(|&(row, col)| solutions[17][row] != col)
            .collect(),
    );
    grids.push(squares().collect());
    let mut judge = Judge::program();
    for blocked in grids {
        let fits = |solution: &&Vec<usize>| blocked.iter().all(|&(row, col)| solution[row] != col);
        let fitting: Boards = solutions.iter().filter(fits).cloned().collect();
        let mut grid = String::new();
        for square in squares() {
            grid.push(if blocked.contains(&square) { '*' } else { '.' });
            grid.extend((square.1 == 7).then_some('\n'));
        }
        let is_plain = blocked.is_empty();
        let expect = output(vec![fitting.len().to_string()], move |_, _| Evidence {
            blocked: blocked.clone(),
            ..match fitting.first() {
                Some(solution) => Evidence::board(msg!("learn.online.fits"), 8, solution),
                None => Evidence::board(msg!("learn.online.none-fits"), 8, &[]),
            }
        });
        match is_plain {
            true => judge.case([grid], expect.about_size(8, last_line_as_count)),
            false => judge.case([grid], expect),
        }
    }
    judge
}
