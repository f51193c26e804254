class Frames {
    static long depthOnSix() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long depthOnThree() {
        throw new UnsupportedOperationException("not written yet");
    }

    static int[][] nextThreeTries() {
        throw new UnsupportedOperationException("not written yet");
    }
}
