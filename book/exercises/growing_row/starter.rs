pub fn growing_row(k: usize) -> usize {
    todo!()
}
