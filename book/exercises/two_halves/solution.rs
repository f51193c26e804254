pub fn key(n: usize, first_row: usize, half: &[usize]) -> u64 {
    let mut key = 0;
    for (at, &col) in half.iter().enumerate() {
        let row = first_row + at;
        key |= 1 << col;
        key |= 1 << (20 + row + (n - 1) - col);
        key |= 1 << (40 + row + col);
    }
    key
}

pub fn count_solutions(n: usize) -> u64 {
    let middle = n / 2;
    let tops = halves(n, middle);
    let bottoms = halves(n, n - middle);
    let mut bottom_keys = Vec::new();
    for bottom in &bottoms {
        bottom_keys.push(key(n, middle, bottom));
    }
    let mut total = 0;
    for top in &tops {
        let top_key = key(n, 0, top);
        for &bottom_key in &bottom_keys {
            if top_key & bottom_key == 0 {
                total += 1;
            }
        }
    }
    total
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
