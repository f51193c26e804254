pub fn count_solutions(n: usize) -> u64 {
    let size = 2 * n - 1;
    let mut used = [vec![false; n], vec![false; size], vec![false; size]];
    let mut found = 0;
    go(n, 0, &mut used, &mut found);
    found
}

fn go(n: usize, r: usize, used: &mut [Vec<bool>; 3], found: &mut u64) {
    if r == n {
        *found += 1;
        return;
    }
    for c in 0..n {
        let (up, down) = (r + c, r + n - 1 - c);
        if used[0][c] || used[1][up] || used[2][down] {
            continue;
        }
        (used[0][c], used[1][up], used[2][down]) = (true, true, true);
        go(n, r + 1, used, found);
        (used[0][c], used[1][up], used[2][down]) = (false, false, false);
    }
}
