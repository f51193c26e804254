//! The judges that stand in for four online judges.

use super::search::{N, SIZES};
use super::{Expect, Function, Judge, Type, value};
use queens_boards::diagnosis::{Got, Scope};
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_solvers::{bitmask, plain};
use queens_words::msg;
use serde_json::Value;

type Boards = Vec<Vec<usize>>;

pub fn leetcode_51() -> Judge {
    let mut judge = Judge::new(Function {
        is_leetcode: true,
        ..Function::new("solve_n_queens", &[N], Type::List(&Type::List(&Type::Text)))
    });
    for n in SIZES {
        judge.case([n], drawn_solutions(n));
    }
    judge.if_quicker_than(100);
    judge.case([9], drawn_solutions(9));
    judge.of(Scope::Whole)
}

fn drawn_row(n: usize, col: usize) -> String {
    (0..n).map(|at| if at == col { 'Q' } else { '.' }).collect()
}

/// Each board as the columns of its queens, whatever else its rows hold.
fn queens_of(answer: &Value) -> Boards {
    let columns = |rows| {
        value::texts(rows)
            .iter()
            .filter_map(|row| row.find('Q'))
            .collect()
    };
    value::items(answer).map(columns).collect()
}

fn drawn_solutions(n: usize) -> Expect {
    let draw = |columns: Vec<usize>| columns.iter().map(|&col| drawn_row(n, col)).collect();
    let right: Vec<Vec<String>> = Solutions::new(n).map(draw).collect();
    let fault = move |answer: &Value| {
        let rows: Vec<String> = (0..n).map(|col| drawn_row(n, col)).collect();
        let mut given = value::items(answer).flat_map(value::texts);
        match given.all(|given| rows.iter().any(|row| row == given)) {
            true => Evidence::in_boards(n, &queens_of(answer)),
            false => Some(Evidence::text(msg!("learn.online.rows", n = n))),
        }
    };
    Expect::custom(right, fault).about_size(n, |answer| Some(Got::Boards(queens_of(answer))))
}

/// As at a judge, spaces at the end of a line and blank lines at the end do not matter.
fn lines(output: &Value) -> Vec<&str> {
    let output = output.as_str().unwrap_or_default();
    output.trim_end().lines().map(str::trim_end).collect()
}

fn last_line_as_count(output: &Value) -> Option<Got> {
    lines(output).last()?.trim().parse().ok().map(Got::Count)
}

/// These lines. `why` is given the index of the first that differs, and what was printed there.
fn output(right: Vec<String>, why: impl Fn(usize, &str) -> Evidence + 'static) -> Expect {
    Expect::custom(right.join("\n") + "\n", move |answer| {
        let printed = lines(answer);
        if printed == right {
            None
        } else if printed.len() > right.len() {
            Some(Evidence::text(msg!("learn.online.extra")))
        } else {
            let at = (0..right.len()).find(|&at| printed.get(at) != Some(&&*right[at]))?;
            Some(why(at, printed.get(at).unwrap_or(&"")))
        }
    })
}

/// A solution as these judges print it, with columns from 1.
fn from_one(solution: &[usize], gap: &str) -> String {
    let columns: Vec<String> = solution.iter().map(|col| (col + 1).to_string()).collect();
    columns.join(gap)
}

/// What is wrong with the board that was printed, or else the one that was wanted.
fn misprinted(at: usize, printed: Option<Vec<usize>>, wanted: &[usize]) -> Evidence {
    let from_zero = |columns: Vec<usize>| columns.iter().map(|col| col.checked_sub(1)).collect();
    let printed: Option<Vec<usize>> = printed
        .filter(|columns| !columns.is_empty())
        .and_then(from_zero);
    let text = msg!("learn.online.no-solution", line = at + 1);
    let wrong = printed.and_then(|columns| Evidence::against(text, wanted.len(), &columns));
    wrong.unwrap_or_else(|| Evidence::missed(msg!("learn.online.wanted", line = at + 1), wanted))
}

pub fn luogu_p1219() -> Judge {
    let mut judge = Judge::program();
    for n in 6..=13 {
        if n == 9 {
            judge.if_quicker_than(1000);
        }
        let first: Boards = Solutions::new(n).take(3).collect();
        let mut right: Vec<String> = first.iter().map(|board| from_one(board, " ")).collect();
        right.push(bitmask::count(n).to_string());
        let expect = output(right, move |at, line| match first.get(at) {
            Some(wanted) => {
                let columns = line.split_whitespace().map(|col| col.parse().ok());
                misprinted(at, columns.collect(), wanted)
            }
            None => Evidence {
                text: msg!("learn.online.total"),
                ..Evidence::first_solution(n)
            },
        });
        judge.case([format!("{n}\n")], expect.about_size(n, last_line_as_count));
    }
    judge
}

pub fn openjudge_2754() -> Judge {
    let mut judge = Judge::program();
    let solutions = plain::solve(8);
    for ranks in [
        vec![1],
        vec![2],
        vec![1, 92],
        vec![7, 3, 7],
        (1..=92).rev().collect(),
    ] {
        let wanted: Boards = ranks
            .iter()
            .map(|rank| solutions[rank - 1].clone())
            .collect();
        let right = wanted.iter().map(|board| from_one(board, "")).collect();
        let expect = output(right, move |at, line| {
            let columns = line.chars().map(|digit| Some(digit.to_digit(10)? as usize));
            misprinted(at, columns.collect(), &wanted[at])
        });
        let numbers = [ranks.len()].into_iter().chain(ranks);
        let input: String = numbers.map(|number| format!("{number}\n")).collect();
        judge.case([input], expect);
    }
    judge
}

pub fn cses_1624() -> Judge {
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
