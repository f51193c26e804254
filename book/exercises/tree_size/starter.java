class TreeSize {
    static long callsOnThree() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long triesOnThree() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long triesOnFive() {
        throw new UnsupportedOperationException("not written yet");
    }
}
