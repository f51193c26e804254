class ToColumns {
    static int[] toColumns(int[][] queens) {
        int[] columns = new int[queens.length];
        for (int[] queen : queens) {
            int row = queen[0];
            int col = queen[1];
            throw new UnsupportedOperationException("not written yet");
        }
        return columns;
    }
}
