class IsSafe {
    static boolean isSafe(int[] columns, int row) {
        throw new UnsupportedOperationException("not written yet");
    }
}
