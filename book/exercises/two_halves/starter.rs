pub fn key(n: usize, first_row: usize, half: &[usize]) -> u64 {
    todo!()
}

pub fn count_solutions(n: usize) -> u64 {
    let middle = n / 2;
    let tops = halves(n, middle);
    let bottoms = halves(n, n - middle);
    todo!()
}

fn halves(n: usize, rows: usize) -> Vec<Vec<usize>> {
    if rows == 0 {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for mut half in halves(n, rows - 1) {
        half.push(0);
        for col in 0..n {
            half[rows - 1] = col;
            if is_safe(&half, rows - 1) {
                found.push(half.clone());
            }
        }
    }
    found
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
