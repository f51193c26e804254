type Square = (usize, usize);

pub fn fewest_choices(n: usize, queens: &[Square], blocked: &[Square]) -> Vec<Square> {
    todo!()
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
