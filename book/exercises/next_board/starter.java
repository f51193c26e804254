class NextBoard {
    static int[][] firstDeadEnd() {
        throw new UnsupportedOperationException("not written yet");
    }

    static int[][] nextBoard() {
        throw new UnsupportedOperationException("not written yet");
    }

    static int[][] secondDeadEnd() {
        throw new UnsupportedOperationException("not written yet");
    }
}
