class TwoFlags {
    static class Flags {
        final boolean[] columns;
        final boolean[] falling;
        final boolean[] rising;

        Flags(int n) {
            columns = new boolean[n];
            falling = new boolean[2 * n - 1];
            rising = new boolean[2 * n - 1];
        }
    }

    static long countSolutions(int n) {
        return countFrom(new Flags(n), 0);
    }

    static long countFrom(Flags flags, int row) {
        int n = flags.columns.length;
        if (row == n) {
            return 1;
        }
        long total = 0;
        for (int col = 0; col < n; col++) {
            int falling = row + n - col;
            int rising = row + col;
            if (flags.columns[col] || flags.falling[falling] || flags.rising[rising]) {
                continue;
            }
            flags.columns[col] = true;
            flags.falling[falling] = true;
            flags.rising[rising] = true;
            total += countFrom(flags, row + 1);
            flags.columns[col] = false;
        }
        return total;
    }
}
