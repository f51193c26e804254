pub fn palindrome(word: &str) -> usize {
    todo!()
}
