#include <algorithm>
#include <string>
#include <vector>

int longest(const std::string& word, int low, int high, std::vector<std::vector<int>>& memo) {
    if (high - low <= 1) {
        return high - low;
    }
    if (memo[low][high] != 0) {
        return memo[low][high];
    }
    int best;
    if (word[low] == word[high - 1]) {
        best = 2 + longest(word, low + 1, high - 1, memo);
    } else {
        best = std::max(longest(word, low + 1, high, memo), longest(word, low, high - 1, memo));
    }
    memo[low][high] = best;
    return best;
}

int palindrome(const std::string& word) {
    std::vector<std::vector<int>> memo(word.size() + 1, std::vector<int>(word.size() + 1));
    return longest(word, 0, word.size(), memo);
}
