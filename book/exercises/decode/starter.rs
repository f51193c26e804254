pub fn decode(digits: &str) -> Vec<Vec<String>> {
    todo!()
}
