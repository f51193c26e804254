pub fn count_solutions(n: usize) -> u64 {
    count_from((1 << n) - 1, 0, 0, 0)
}

fn count_from(all: u64, columns: u64, falling: u64, rising: u64) -> u64 {
    todo!()
}
