class Palindrome {
    static int palindrome(String word) {
        int[][] memo = new int[word.length() + 1][word.length() + 1];
        return longest(word, 0, word.length(), memo);
    }

    static int longest(String word, int low, int high, int[][] memo) {
        if (high - low <= 1) {
            return high - low;
        }
        if (memo[low][high] != 0) {
            return memo[low][high];
        }
        int best;
        if (word.charAt(low) == word.charAt(high - 1)) {
            best = 2 + longest(word, low + 1, high - 1, memo);
        } else {
            best = Math.max(longest(word, low + 1, high, memo), longest(word, low, high - 1, memo));
        }
        memo[low][high] = best;
        return best;
    }
}
