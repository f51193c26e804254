class OneSwap {
    static int conflicts(int[] columns) {
        int n = columns.length;
        int[] falling = new int[2 * n - 1];
        int[] rising = new int[2 * n - 1];
        int total = 0;
        for (int row = 0; row < n; row++) {
            int col = columns[row];
            total += falling[row + (n - 1) - col] + rising[row + col];
            falling[row + (n - 1) - col]++;
            rising[row + col]++;
        }
        return total;
    }

    static Integer partner(int[] columns, int row) {
        int before = conflicts(columns);
        int[] board = columns.clone();
        for (int other = 0; other < board.length; other++) {
            swap(board, row, other);
            if (conflicts(board) < before) {
                return other;
            }
            swap(board, row, other);
        }
        return null;
    }

    static void swap(int[] board, int a, int b) {
        int kept = board[a];
        board[a] = board[b];
        board[b] = kept;
    }
}
