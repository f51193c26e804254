use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace();
    let cases: usize = numbers.next().unwrap().parse().unwrap();
    let mut solutions = Vec::new();
    place(&mut [0; 8], 0, &mut solutions);
    for _ in 0..cases {
        let rank: usize = numbers.next().unwrap().parse().unwrap();
        for col in &solutions[rank - 1] {
            print!("{}", col + 1);
        }
        println!();
    }
}

fn place(columns: &mut [usize], row: usize, solutions: &mut Vec<Vec<usize>>) {
    let n = columns.len();
    if row == n {
        solutions.push(columns.to_vec());
        return;
    }
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            place(columns, row + 1, solutions);
        }
    }
}

fn is_safe(columns: &[usize], row: usize) -> bool {
    for above in 0..row {
        let same_column = columns[above] == columns[row];
        let same_diagonal = row - above == columns[row].abs_diff(columns[above]);
        if same_column || same_diagonal {
            return false;
        }
    }
    true
}
