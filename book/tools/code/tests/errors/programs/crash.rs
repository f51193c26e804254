fn deep(n: usize) -> usize { deep(n + 1) + 1 }
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let k: usize = input.parse().unwrap();
    let _ = match k {
        0 => vec![0; 4][k + 4],
        1 => k - 2,
        2 => deep(0),
        3 => todo!(),
        4 => 1 / (k - 4),
        _ => k.checked_sub(9).unwrap(),
    };
}
