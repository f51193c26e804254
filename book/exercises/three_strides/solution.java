class ThreeStrides {
    static long threeStrides(int steps) {
        return climb(steps, new long[steps + 1]);
    }

    static long climb(int steps, long[] memo) {
        if (steps == 0) {
            return 1;
        }
        if (memo[steps] != 0) {
            return memo[steps];
        }
        for (int stride = 1; stride <= Math.min(steps, 3); stride++) {
            memo[steps] += climb(steps - stride, memo);
        }
        return memo[steps];
    }
}
