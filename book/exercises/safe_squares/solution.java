class SafeSquares {
    static int[][] first() {
        return new int[][] {{1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}};
    }

    static int[][] second() {
        return new int[][] {{0, 3}, {2, 3}, {3, 0}, {3, 2}};
    }

    static int[][] third() {
        return new int[][] {{1, 3}, {2, 0}, {2, 4}, {4, 0}, {4, 4}};
    }
}
