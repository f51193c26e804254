pub fn same_diagonal(row_a: usize, col_a: usize, row_b: usize, col_b: usize) -> bool {
    let row_distance = row_b - row_a;
    let column_distance = col_b - col_a;
    row_distance == column_distance
}
