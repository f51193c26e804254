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
    todo!()
}
