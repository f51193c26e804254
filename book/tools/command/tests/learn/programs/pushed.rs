pub fn count_solutions(n: usize) -> u64 {
    go(n as i32, &mut Vec::new())
}

fn go(n: i32, placed: &mut Vec<i32>) -> u64 {
    let r = placed.len() as i32;
    if r == n {
        return 1;
    }
    let mut sum = 0;
    for c in 0..n {
        let hits = |(i, &j): (i32, &i32)| j == c || i + j == r + c || i - j == r - c;
        if !(0..).zip(placed.iter()).any(hits) {
            placed.push(c);
            sum += go(n, placed);
            placed.pop();
        }
    }
    sum
}
