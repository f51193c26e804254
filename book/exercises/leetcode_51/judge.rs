use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use crate::shared::online::Boards;
use crate::shared::solvers::{N, SIZES};
use queens_boards::diagnosis::{Got, Scope};
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_words::msg;
use serde_json::Value;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature {
        is_leetcode: true,
        ..Signature::new("solve_n_queens", &[N], Type::List(&Type::List(&Type::Text)))
    });
    for n in SIZES {
        judge.case([n], drawn_solutions(n));
    }
    judge.may_be_too_slow();
    let any = |random: &mut Random| random.number(1..=9);
    judge.ask([9], 0, any, |&n| drawn_solutions(n));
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
