def palindrome(word):
    raise NotImplementedError
