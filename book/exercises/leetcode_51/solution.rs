impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(&mut vec![0; n as usize], 0, &mut boards);
        boards
    }
}

fn place(columns: &mut [usize], row: usize, boards: &mut Vec<Vec<String>>) {
    let n = columns.len();
    if row == n {
        boards.push(draw(columns));
        return;
    }
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            place(columns, row + 1, boards);
        }
    }
}

fn draw(columns: &[usize]) -> Vec<String> {
    let mut rows = Vec::new();
    for &col in columns {
        rows.push(".".repeat(col) + "Q" + &".".repeat(columns.len() - col - 1));
    }
    rows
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
