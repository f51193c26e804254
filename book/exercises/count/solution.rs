pub fn count_solutions(n: usize) -> u64 {
    count_from(&mut vec![0; n], 0)
}

fn count_from(columns: &mut [usize], row: usize) -> u64 {
    let n = columns.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            total += count_from(columns, row + 1);
        }
    }
    total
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
