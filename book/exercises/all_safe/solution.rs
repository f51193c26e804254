pub fn all_safe(columns: &[usize], row: usize) -> bool {
    if row == columns.len() {
        return true;
    }
    if !is_safe(columns, row) {
        return false;
    }
    all_safe(columns, row + 1)
}

fn is_safe(columns: &[usize], row: usize) -> bool {
    for above in 0..row {
        let same_column = columns[above] == columns[row];
        let same_diagonal = row - above == columns[row].abs_diff(columns[above]);
        if same_column || same_diagonal {
            return false;
        }
    }
    true
}
