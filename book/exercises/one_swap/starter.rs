pub fn conflicts(columns: &[usize]) -> usize {
    todo!()
}

pub fn partner(columns: &[usize], row: usize) -> Option<usize> {
    todo!()
}
