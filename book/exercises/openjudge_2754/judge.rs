use crate::judge::{Judge, Random};
use crate::shared::online::{Boards, from_one, misprinted, output};
use queens_solvers::plain;

pub fn judge() -> Judge {
    let mut judge = Judge::program();
    let small = [
        vec![1],
        vec![2],
        vec![1, 92],
        vec![7, 3, 7],
        (1..=92).rev().collect(),
    ];
    let any = |random: &mut Random| input(&random.list(1..=120, 1..=92));
    let solutions = plain::solve(8);
    judge.ask(small.map(|ranks| input(&ranks)), 1, any, move |input| {
        let ranks = input.lines().skip(1).flat_map(str::parse::<usize>);
        let wanted: Boards = ranks.map(|rank| solutions[rank - 1].clone()).collect();
        let right = wanted.iter().map(|board| from_one(board, "")).collect();
        output(right, move |at, line| {
            let columns = line.chars().map(|digit| Some(digit.to_digit(10)? as usize));
            misprinted(at, columns.collect(), &wanted[at])
        })
    });
    judge
}

fn input(ranks: &[usize]) -> String {
    let lines = ranks.iter().map(|rank| format!("{rank}\n"));
    format!("{}\n{}", ranks.len(), String::from_iter(lines))
}
