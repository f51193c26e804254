pub fn brackets(pairs: usize) -> Vec<String> {
    todo!()
}
