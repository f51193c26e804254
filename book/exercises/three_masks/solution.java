class ThreeMasks {
    static long countSolutions(int n) {
        return countFrom((1 << n) - 1, 0, 0, 0);
    }

    static long countFrom(int all, int columns, int falling, int rising) {
        if (columns == all) {
            return 1;
        }
        long total = 0;
        int free = all & ~(columns | falling | rising);
        while (free != 0) {
            int queen = free & -free;
            free -= queen;
            total += countFrom(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
        return total;
    }
}
