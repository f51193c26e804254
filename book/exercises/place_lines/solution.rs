pub fn solve(n: usize) -> Vec<Vec<usize>> {
    let mut columns = vec![0; n];
    let mut solutions = Vec::new();
    place(&mut columns, 0, &mut solutions);
    solutions
}

fn place(columns: &mut [usize], row: usize, solutions: &mut Vec<Vec<usize>>) {
    let n = columns.len();
    if row == n {
        solutions.push(columns.to_vec());
        return;
    }
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            place(columns, row + 1, solutions);
        }
    }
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
