pub fn growing_row(k: usize) -> usize {
    if k == 0 {
        return 0;
    }
    let source = growing_row(k / 2);
    if k % 2 == 0 {
        return source;
    }
    1 - source
}
