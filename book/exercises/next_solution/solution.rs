pub fn next_solution(previous: &[usize]) -> Option<Vec<usize>> {
    let n = previous.len();
    let mut stack = previous.to_vec();
    advance(&mut stack);
    while let Some(&col) = stack.last() {
        let row = stack.len() - 1;
        if row == n {
            return Some(stack[..n].to_vec());
        } else if col == n {
            stack.pop();
            advance(&mut stack);
        } else if is_safe(&stack, row) {
            stack.push(0);
        } else {
            advance(&mut stack);
        }
    }
    None
}

fn advance(stack: &mut [usize]) {
    if !stack.is_empty() {
        let row = stack.len() - 1;
        stack[row] += 1;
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
