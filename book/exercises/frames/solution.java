class Frames {
    static long depthOnSix() {
        return 7;
    }

    static long depthOnThree() {
        return 3;
    }

    static int[][] nextThreeTries() {
        return new int[][] {{3, 3}, {2, 1}, {2, 2}};
    }
}
