pub fn seatings(n: usize, gap: usize) -> usize {
    finish(n, gap, &mut Vec::new())
}

fn finish(n: usize, gap: usize, row: &mut Vec<usize>) -> usize {
    if row.len() == n {
        return 1;
    }
    let mut ways = 0;
    for guest in 1..=n {
        let is_far = row.is_empty() || guest.abs_diff(row[row.len() - 1]) >= gap;
        if is_far && !row.contains(&guest) {
            row.push(guest);
            ways += finish(n, gap, row);
            row.pop();
        }
    }
    ways
}
