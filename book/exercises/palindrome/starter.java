class Palindrome {
    static int palindrome(String word) {
        throw new UnsupportedOperationException("not written yet");
    }
}
