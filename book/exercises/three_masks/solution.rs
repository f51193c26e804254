pub fn count_solutions(n: usize) -> u64 {
    count_from((1 << n) - 1, 0, 0, 0)
}

fn count_from(all: u64, columns: u64, falling: u64, rising: u64) -> u64 {
    if columns == all {
        return 1;
    }
    let mut total = 0;
    let mut free = all & !(columns | falling | rising);
    while free != 0 {
        let queen = free & !(free - 1);
        free -= queen;
        let (falling, rising) = ((falling | queen) << 1, (rising | queen) >> 1);
        total += count_from(all, columns | queen, falling, rising);
    }
    total
}
