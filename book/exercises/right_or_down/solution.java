class RightOrDown {
    static long rightOrDown(int rows, int cols) {
        return routes(rows, cols, new long[rows + 1][cols + 1]);
    }

    static long routes(int rows, int cols, long[][] memo) {
        if (rows == 1 || cols == 1) {
            return 1;
        }
        if (memo[rows][cols] != 0) {
            return memo[rows][cols];
        }
        long total = routes(rows - 1, cols, memo) + routes(rows, cols - 1, memo);
        memo[rows][cols] = total;
        return total;
    }
}
