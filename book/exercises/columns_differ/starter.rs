pub fn columns_differ(columns: &[usize]) -> bool {
    todo!()
}
