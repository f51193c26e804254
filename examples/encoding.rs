//! Turns an array back into a board, and counts the boards that the array rules out.

#[macro_use]
mod common;

use common::lang::grouped;

// The chapter is about indexing by row.
#[allow(clippy::needless_range_loop)]
fn show(columns: &[usize]) {
    let n = columns.len();
    for row in 0..n {
        for col in 0..n {
            print!("{} ", if columns[row] == col { "Q" } else { "." });
        }
        println!("  columns[{row}] = {}", columns[row]);
    }
}

fn main() {
    let n = common::size(4, 1..=11);
    let solutions = queens::plain::solve(n);
    if let Some(columns) = solutions.first() {
        show(columns);
        println!();
    }
    let size = n as u64;
    let anywhere = (0..size).fold(1, |ways, placed| {
        ways * (size * size - placed) / (placed + 1)
    });
    let counts = [
        (anywhere, text!("queens anywhere", "皇后随便放")),
        (size.pow(n as u32), text!("one in each row", "每行一个")),
        (
            (1..=size).product(),
            text!("and one in each column", "每列也只有一个"),
        ),
        (
            solutions.len() as u64,
            text!("and no two on a diagonal", "斜线上也不冲突"),
        ),
    ];
    let width = grouped(anywhere).len();
    for (count, rule) in counts {
        println!("{:>width$}  {rule}", grouped(count));
    }
}
