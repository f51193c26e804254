pub fn palindrome(word: &str) -> usize {
    let mut memo = vec![vec![0; word.len() + 1]; word.len() + 1];
    longest(word.as_bytes(), 0, word.len(), &mut memo)
}

fn longest(word: &[u8], low: usize, high: usize, memo: &mut [Vec<usize>]) -> usize {
    if high - low <= 1 {
        return high - low;
    }
    if memo[low][high] != 0 {
        return memo[low][high];
    }
    let best = if word[low] == word[high - 1] {
        2 + longest(word, low + 1, high - 1, memo)
    } else {
        longest(word, low + 1, high, memo).max(longest(word, low, high - 1, memo))
    };
    memo[low][high] = best;
    best
}
