//! Meets in the middle with none of the tuning, and then asks the tuned counter.

#[macro_use]
mod common;

use common::lang::grouped;
use queens::bitmask::Masks;
use std::collections::HashMap;

/// The keys of some halves, filed by the mask of the columns that they use.
type Halves = HashMap<u64, Vec<u64>>;

/// Where a queen's two diagonals cross the first row of the bottom half.
fn crossings(n: usize, row: usize, col: usize) -> u64 {
    let middle = n / 2;
    let mut key = 0;
    for at in 0..n {
        if row + at == middle + col {
            key |= 1 << at;
        }
        if row + col == middle + at {
            key |= 1 << (n + at);
        }
    }
    key
}

/// Files every way to fill the rows from `row` up to `end`.
fn fill(n: usize, row: usize, end: usize, masks: Masks, key: u64, halves: &mut Halves) {
    if row == end {
        halves.entry(masks.columns).or_default().push(key);
        return;
    }
    for col in 0..n {
        if masks.free() & (1 << col) != 0 {
            let key = key | crossings(n, row, col);
            fill(n, row + 1, end, masks.with_queen(1 << col), key, halves);
        }
    }
}

fn halves(n: usize, from: usize, end: usize) -> Halves {
    let mut halves = Halves::new();
    fill(n, from, end, Masks::new(n), 0, &mut halves);
    halves
}

/// How many pairs of a top and a bottom were compared, and how many fitted.
fn meet(n: usize, tops: &Halves, bottoms: &Halves) -> (u64, u64) {
    let (mut pairs, mut solutions) = (0, 0);
    for (columns, tops) in tops {
        let others = Masks::new(n).all & !columns;
        for bottom in bottoms.get(&others).unwrap_or(&Vec::new()) {
            for top in tops {
                pairs += 1;
                if top & bottom == 0 {
                    solutions += 1;
                }
            }
        }
    }
    (pairs, solutions)
}

fn main() {
    let n = common::size(8, 2..=13);
    let (tops, bottoms) = (halves(n, 0, n / 2), halves(n, n / 2, n));
    let size = |halves: &Halves| grouped(halves.values().map(Vec::len).sum::<usize>());
    say!("Top halves: {}", "上半盘：{}", size(&tops));
    say!("Bottom halves: {}", "下半盘：{}", size(&bottoms));

    let (pairs, solutions) = meet(n, &tops, &bottoms);
    say!(
        "Pairs that share no column: {}",
        "列不重复的配对：{}",
        grouped(pairs)
    );
    say!(
        "Pairs that share no diagonal either: {}",
        "斜线也不重复的配对：{}",
        grouped(solutions)
    );
    say!(
        "The tuned counter says: {}",
        "调优过的计数器的答案：{}",
        grouped(queens::fastest::count(n))
    );
}
