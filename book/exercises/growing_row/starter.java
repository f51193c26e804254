class GrowingRow {
    static int growingRow(int k) {
        throw new UnsupportedOperationException("not written yet");
    }
}
