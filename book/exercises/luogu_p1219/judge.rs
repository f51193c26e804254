use crate::judge::Judge;
use crate::shared::online::{Boards, from_one, last_line_as_count, misprinted, output};
use queens_boards::evidence::Evidence;
use queens_solvers::bitmask;
use queens_solvers::iterator::Solutions;
use queens_words::msg;

pub fn judge() -> Judge {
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
