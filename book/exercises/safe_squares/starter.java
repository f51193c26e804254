class SafeSquares {
    static int[][] first() {
        throw new UnsupportedOperationException("not written yet");
    }

    static int[][] second() {
        throw new UnsupportedOperationException("not written yet");
    }

    static int[][] third() {
        throw new UnsupportedOperationException("not written yet");
    }
}
