pub fn conflicts(columns: &[usize]) -> usize {
    let n = columns.len();
    let mut falling = vec![0; 2 * n - 1];
    let mut rising = vec![0; 2 * n - 1];
    let mut total = 0;
    for (row, &col) in columns.iter().enumerate() {
        total += falling[row + (n - 1) - col] + rising[row + col];
        falling[row + (n - 1) - col] += 1;
        rising[row + col] += 1;
    }
    total
}

pub fn partner(columns: &[usize], row: usize) -> Option<usize> {
    let before = conflicts(columns);
    let mut board = columns.to_vec();
    for other in 0..board.len() {
        board.swap(row, other);
        if conflicts(&board) < before {
            return Some(other);
        }
        board.swap(row, other);
    }
    None
}
