type Square = (usize, usize);

pub fn fewest_choices(n: usize, queens: &[Square], blocked: &[Square]) -> Vec<Square> {
    let mut lines: Vec<Vec<Square>> = Vec::new();
    for at in 0..n {
        let (mut in_row, mut in_col) = (Vec::new(), Vec::new());
        for other in 0..n {
            if is_free((at, other), queens, blocked) {
                in_row.push((at, other));
            }
            if is_free((other, at), queens, blocked) {
                in_col.push((other, at));
            }
        }
        if queens.iter().all(|&(row, _)| row != at) {
            lines.push(in_row);
        }
        if queens.iter().all(|&(_, col)| col != at) {
            lines.push(in_col);
        }
    }
    let mut shortest = &lines[0];
    for line in &lines {
        if line.len() < shortest.len() {
            shortest = line;
        }
    }
    shortest.to_vec()
}

fn is_free(square: Square, queens: &[Square], blocked: &[Square]) -> bool {
    let (row, col) = square;
    for &(r, c) in queens {
        if r == row || c == col || r.abs_diff(row) == c.abs_diff(col) {
            return false;
        }
    }
    !blocked.contains(&square)
}
