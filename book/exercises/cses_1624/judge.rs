use crate::judge::{Expect, Judge, Random};
use crate::shared::boards::all_squares;
use crate::shared::online::{Boards, last_line_as_count, output};
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::plain;
use queens_words::msg;

/// Each case is a run of its own, and an outside service takes sixteen to a request.
pub fn judge() -> Judge {
    let solutions = plain::solve(8);
    let mut small: Vec<Vec<Square>> = vec![vec![], vec![(0, 0)], vec![(7, 3)]];
    small.push(vec![(2, 2), (5, 5), (5, 6), (6, 3)]);
    // Every square is blocked in one of these.
    small.extend((0..7).map(|start| all_squares(8).skip(start).step_by(7).collect()));
    let all_but_one_solution = all_squares(8).filter(|&(row, col)| solutions[17][row] != col);
    small.extend([all_but_one_solution.collect(), all_squares(8).collect()]);
    let any = |random: &mut Random| {
        let count = random.number(1..=24);
        grid(&random.shuffled(all_squares(8))[..count])
    };
    let mut judge = Judge::program();
    judge.ask(
        small.iter().map(|blocked| grid(blocked)),
        3,
        any,
        move |grid| expect(grid, &solutions),
    );
    // The texts are all of one length, and the smaller is the one with fewer squares blocked.
    judge
        .cases
        .sort_by_key(|case| case.stdin().matches('*').count());
    judge
}

fn grid(blocked: &[Square]) -> String {
    let mut grid = String::new();
    for square in all_squares(8) {
        grid.push(if blocked.contains(&square) { '*' } else { '.' });
        grid.extend((square.1 == 7).then_some('\n'));
    }
    grid
}

fn expect(grid: &str, solutions: &Boards) -> Expect {
    let squares = all_squares(8).zip(grid.lines().flat_map(str::chars));
    let blocked: Vec<Square> = squares.filter(|it| it.1 == '*').map(|it| it.0).collect();
    let fits = |solution: &&Vec<usize>| blocked.iter().all(|&(row, col)| solution[row] != col);
    let fitting: Boards = solutions.iter().filter(fits).cloned().collect();
    let is_plain = blocked.is_empty();
    let expect = output(vec![fitting.len().to_string()], move |_, _| Evidence {
        blocked: blocked.clone(),
        ..match fitting.first() {
            Some(solution) => Evidence::board(msg!("learn.online.fits"), 8, solution),
            None => Evidence::board(msg!("learn.online.none-fits"), 8, &[]),
        }
    });
    match is_plain {
        true => expect.about_size(8, last_line_as_count),
        false => expect,
    }
}
