class ThreeMasks {
    static long countSolutions(int n) {
        return countFrom((1 << n) - 1, 0, 0, 0);
    }

    static long countFrom(int all, int columns, int falling, int rising) {
        throw new UnsupportedOperationException("not written yet");
    }
}
