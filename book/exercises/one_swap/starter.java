class OneSwap {
    static int conflicts(int[] columns) {
        throw new UnsupportedOperationException("not written yet");
    }

    static Integer partner(int[] columns, int row) {
        throw new UnsupportedOperationException("not written yet");
    }

    static void swap(int[] board, int a, int b) {
        int kept = board[a];
        board[a] = board[b];
        board[b] = kept;
    }
}
