class ToColumns {
    static int[] toColumns(int[][] queens) {
        int[] columns = new int[queens.length];
        for (int[] queen : queens) {
            int row = queen[0];
            int col = queen[1];
            columns[row] = col;
        }
        return columns;
    }
}
