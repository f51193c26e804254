//! Words to ask about.

/// 0 is `a`.
pub fn spelt(letters: Vec<usize>) -> String {
    let letter = |number| char::from(b'a' + number as u8);
    letters.into_iter().map(letter).collect()
}

/// It is as long as the longest sequence that the word shares with its own reverse.
pub fn longest_palindrome(word: &str) -> usize {
    let mut shared = vec![0; word.len() + 1];
    for letter in word.bytes() {
        let before = shared.clone();
        for (at, other) in word.bytes().rev().enumerate() {
            shared[at + 1] = match letter == other {
                true => before[at] + 1,
                false => before[at + 1].max(shared[at]),
            };
        }
    }
    shared[word.len()]
}
