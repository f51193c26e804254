pub fn same_diagonal(row_a: usize, col_a: usize, row_b: usize, col_b: usize) -> bool {
    let row_distance = row_a.abs_diff(row_b);
    let column_distance = col_a.abs_diff(col_b);
    row_distance == column_distance
}
