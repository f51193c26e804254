pub fn bottom_up(columns: &[usize]) -> Vec<usize> {
    let mut found = Vec::new();
    gather(columns, 0, &mut found);
    found
}

fn gather(columns: &[usize], row: usize, found: &mut Vec<usize>) {
    found.push(columns[row]);
    gather(columns, row + 1, found);
    if row == columns.len() {
        return;
    }
}
