class Count {
    static long countSolutions(int n) {
        throw new UnsupportedOperationException("not written yet");
    }
}
