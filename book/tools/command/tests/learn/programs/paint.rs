pub fn count_solutions(n: usize) -> u64 {
    go(&mut vec![vec![0; n]; n], 0)
}

fn go(attackers: &mut [Vec<i32>], r: usize) -> u64 {
    if r == attackers.len() {
        return 1;
    }
    let mut sum = 0;
    for c in 0..attackers.len() {
        if attackers[r][c] == 0 {
            paint(attackers, r, c, |count| count + 1);
            sum += go(attackers, r + 1);
            paint(attackers, r, c, |count| count - 1);
        }
    }
    sum
}

fn paint(attackers: &mut [Vec<i32>], r: usize, c: usize, change: fn(i32) -> i32) {
    for (i, squares) in attackers.iter_mut().enumerate().skip(r + 1) {
        for (j, square) in squares.iter_mut().enumerate() {
            if j == c || i.abs_diff(r) == j.abs_diff(c) {
                *square = change(*square);
            }
        }
    }
}
