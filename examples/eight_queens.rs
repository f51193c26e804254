//! Solves the full board, and estimates the work for larger ones by random descent.

#[macro_use]
mod common;

use common::lang::grouped;
use queens::plain::{self, is_safe};

const DESCENTS: usize = 2000;

fn descend(n: usize, dice: &[usize]) -> f64 {
    let mut columns = vec![0; n];
    let mut width = 1.0;
    let mut calls = 1.0;
    for row in 0..n {
        let mut safe = Vec::new();
        for col in 0..n {
            columns[row] = col;
            if is_safe(&columns, row) {
                safe.push(col);
            }
        }
        if safe.is_empty() {
            break;
        }
        width *= safe.len() as f64;
        calls += width;
        columns[row] = safe[dice[row] % safe.len()];
    }
    calls
}

fn estimate(n: usize) -> u64 {
    // The numbers of C++'s minstd_rand, so that every language prints what the book shows.
    let mut roll: u64 = 1975;
    let mut total = 0.0;
    for _ in 0..DESCENTS {
        let mut dice = Vec::new();
        for _ in 0..n {
            roll = roll * 48271 % 2147483647;
            dice.push(roll as usize);
        }
        total += descend(n, &dice);
    }
    (total / DESCENTS as f64).round() as u64
}

fn main() {
    let n = common::size(8, 1..=12);
    let solutions = plain::solve(n);
    if let Some(first) = solutions.first() {
        print!("{}", queens::board::draw(first));
    }
    let count = solutions.len();
    say!(
        "Solutions on {n} x {n}: {count}\n",
        "{n} x {n} 的解：{count} 个\n"
    );

    say!(
        " n      calls  growth          estimate",
        " n   调用次数    倍数            估计值"
    );
    let searched = n.max(10);
    let mut before = queens::trace::stats(3).calls;
    for size in (4..=searched).chain([12, 14, 16, 20].into_iter().filter(|&size| size > searched)) {
        let mut measured = String::new();
        if size <= searched {
            let calls = queens::trace::stats(size).calls;
            measured = format!("{}  {:6.1}", grouped(calls), calls as f64 / before as f64);
            before = calls;
        }
        println!("{size:2} {measured:>18} {:>17}", grouped(estimate(size)));
    }
}
