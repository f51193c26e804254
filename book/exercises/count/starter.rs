pub fn count_solutions(n: usize) -> u64 {
    todo!()
}
