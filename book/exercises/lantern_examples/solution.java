class LanternExamples {
    static long threeNodes() {
        return 5;
    }

    static long onePath() {
        return 11;
    }

    static long bothSides() {
        return 16;
    }
}
