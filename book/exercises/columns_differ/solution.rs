pub fn columns_differ(columns: &[usize]) -> bool {
    for row in 0..columns.len() {
        for above in 0..row {
            if columns[above] == columns[row] {
                return false;
            }
        }
    }
    true
}
