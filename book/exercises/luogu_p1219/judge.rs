use crate::judge::{Expect, Judge, Random};
use crate::shared::online::{Boards, from_one, last_line_as_count, misprinted, output};
use queens_boards::evidence::Evidence;
use queens_solvers::bitmask;
use queens_solvers::iterator::Solutions;
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::program();
    let input = |n: usize| format!("{n}\n");
    let any = move |random: &mut Random| input(random.number(6..=11));
    let expect = |input: &String| expect(input.trim().parse().expect("it is a size"));
    judge.ask((6..=8).map(input), 0, any, expect);
    judge.may_be_too_slow();
    for input in (9..=13).map(input) {
        judge.case([&input], expect(&input));
    }
    judge
}

fn expect(n: usize) -> Expect {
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
    expect.about_size(n, last_line_as_count)
}
