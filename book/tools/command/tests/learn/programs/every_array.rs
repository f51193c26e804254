pub fn count_solutions(n: usize) -> u64 {
    let at_peace = |code: &usize| {
        let columns: Vec<usize> = (0..n as u32).map(|row| code / n.pow(row) % n).collect();
        (0..n).all(|b| (0..b).all(|a| ![0, b - a].contains(&columns[a].abs_diff(columns[b]))))
    };
    (0..n.pow(n as u32)).filter(at_peace).count() as u64
}
