class PalindromeExamples {
    static long allDifferent() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long unequalEnds() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long equalEnds() {
        throw new UnsupportedOperationException("not written yet");
    }
}
