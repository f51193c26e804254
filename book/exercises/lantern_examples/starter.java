class LanternExamples {
    static long threeNodes() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long onePath() {
        throw new UnsupportedOperationException("not written yet");
    }

    static long bothSides() {
        throw new UnsupportedOperationException("not written yet");
    }
}
