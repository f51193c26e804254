def palindrome(word):
    return longest(word, 0, len(word), {})


def longest(word, low, high, memo):
    if high - low <= 1:
        return high - low
    if (low, high) in memo:
        return memo[low, high]
    if word[low] == word[high - 1]:
        best = 2 + longest(word, low + 1, high - 1, memo)
    else:
        best = max(longest(word, low + 1, high, memo), longest(word, low, high - 1, memo))
    memo[low, high] = best
    return best
