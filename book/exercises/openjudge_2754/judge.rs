use crate::judge::Judge;
use crate::shared::online::{Boards, from_one, misprinted, output};
use queens_solvers::plain;

pub fn judge() -> Judge {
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
