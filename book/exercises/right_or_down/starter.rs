pub fn right_or_down(rows: usize, cols: usize) -> u64 {
    routes(rows, cols, &mut vec![vec![0; cols + 1]; rows + 1])
}

fn routes(rows: usize, cols: usize, memo: &mut [Vec<u64>]) -> u64 {
    if rows == 1 || cols == 1 {
        return 1;
    }
    if memo[rows][cols] != 0 {
        return memo[rows][cols];
    }
    todo!()
}
