class TreeSize {
    static long callsOnThree() {
        return 6;
    }

    static long triesOnThree() {
        return 18;
    }

    static long triesOnFive() {
        return 220;
    }
}
