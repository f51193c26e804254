use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut search = Search {
        columns: vec![0; n],
        taken: vec![false; n],
        falling: vec![false; 2 * n - 1],
        rising: vec![false; 2 * n - 1],
        found: 0,
    };
    place(&mut search, 0);
    println!("{}", search.found);
}

struct Search {
    columns: Vec<usize>,
    taken: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
    found: u64,
}

fn place(search: &mut Search, row: usize) {
    let n = search.columns.len();
    if row == n {
        search.found += 1;
        if search.found <= 3 {
            print_from_one(&search.columns);
        }
        return;
    }
    for col in 0..n {
        let (falling, rising) = (row + n - 1 - col, row + col);
        if search.taken[col] || search.falling[falling] || search.rising[rising] {
            continue;
        }
        search.columns[row] = col;
        search.taken[col] = true;
        search.falling[falling] = true;
        search.rising[rising] = true;
        place(search, row + 1);
        search.taken[col] = false;
        search.falling[falling] = false;
        search.rising[rising] = false;
    }
}

fn print_from_one(columns: &[usize]) {
    let mut words = Vec::new();
    for col in columns {
        words.push((col + 1).to_string());
    }
    println!("{}", words.join(" "));
}
