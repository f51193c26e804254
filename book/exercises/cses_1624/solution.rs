use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut blocked = [[false; 8]; 8];
    for (row, line) in input.split_whitespace().enumerate() {
        for (col, square) in line.chars().enumerate() {
            blocked[row][col] = square == '*';
        }
    }
    println!("{}", count_from(&blocked, &mut [0; 8], 0));
}

fn count_from(blocked: &[[bool; 8]; 8], columns: &mut [usize], row: usize) -> u64 {
    if row == 8 {
        return 1;
    }
    let mut total = 0;
    for col in 0..8 {
        columns[row] = col;
        if !blocked[row][col] && is_safe(columns, row) {
            total += count_from(blocked, columns, row + 1);
        }
    }
    total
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
