use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::boards::all_arrays;
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::pattern;
use queens_words::msg;

pub fn judge() -> Judge {
    let parameters = &[("queens", Type::SQUARES)];
    let mut judge = Judge::new(Signature::new("to_columns", parameters, Type::NUMBERS));
    let mut small = Vec::new();
    for columns in (1..=4).flat_map(all_arrays) {
        let n = columns.len();
        // Every order of the list, as far as that is few enough.
        let orders = pattern::permutations(n)
            .into_iter()
            .step_by(if n < 4 { 1 } else { 7 });
        small.extend(orders.map(|rows| rows.iter().map(|&row| (row, columns[row])).collect()));
    }
    let any = |random: &mut Random| {
        let n = random.number(5..=12);
        let columns = random.list(n..=n, 0..=n - 1);
        random.shuffled(columns.into_iter().enumerate())
    };
    judge.ask(small, 40, any, |queens: &Vec<Square>| {
        let mut by_row = queens.clone();
        by_row.sort();
        let columns: Vec<usize> = by_row.into_iter().map(|(_, col)| col).collect();
        let board = Evidence::squares(msg!("learn.columns.board"), queens.len(), queens);
        Expect::value(columns).showing(move || board.clone())
    });
    judge
}
