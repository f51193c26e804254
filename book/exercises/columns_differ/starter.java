class ColumnsDiffer {
    static boolean columnsDiffer(int[] columns) {
        throw new UnsupportedOperationException("not written yet");
    }
}
