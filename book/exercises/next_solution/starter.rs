pub fn next_solution(previous: &[usize]) -> Option<Vec<usize>> {
    let n = previous.len();
    let mut stack = previous.to_vec();
    todo!()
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
