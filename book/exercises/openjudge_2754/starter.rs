use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace();
    let cases: usize = numbers.next().unwrap().parse().unwrap();
    for _ in 0..cases {
        let rank: usize = numbers.next().unwrap().parse().unwrap();
        todo!()
    }
}
