pub fn is_safe(columns: &[usize], row: usize) -> bool {
    todo!()
}
