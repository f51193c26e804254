class NextBoard {
    static int[][] firstDeadEnd() {
        return new int[][] {{0, 0}, {1, 2}, {2, 4}, {3, 1}, {4, 3}};
    }

    static int[][] nextBoard() {
        return new int[][] {{0, 0}, {1, 2}, {2, 5}};
    }

    static int[][] secondDeadEnd() {
        return new int[][] {{0, 0}, {1, 2}, {2, 5}, {3, 1}};
    }
}
