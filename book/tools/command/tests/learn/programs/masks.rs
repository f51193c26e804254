pub fn count_solutions(n: usize) -> u64 {
    go((1 << n) - 1, 0, 0, 0)
}

fn go(all: u32, taken: u32, left: u32, right: u32) -> u64 {
    if taken == all {
        return 1;
    }
    let mut free = all & !(taken | left | right);
    let mut sum = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        sum += go(all, taken | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    sum
}
