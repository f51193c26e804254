class PalindromeExamples {
    static long allDifferent() {
        return 1;
    }

    static long unequalEnds() {
        return 5;
    }

    static long equalEnds() {
        return 5;
    }
}
