class MirrorAndTurn {
    static long countSolutions(int n) {
        long half = 0;
        for (int col = 0; col < n / 2; col++) {
            half += startingAt(n, col);
        }
        long middle = n % 2 == 1 ? startingAt(n, n / 2) : 0;
        return 2 * half + middle;
    }

    static int[] turnLeft(int[] columns) {
        int n = columns.length;
        int[] turned = new int[n];
        for (int row = 0; row < n; row++) {
            turned[n - 1 - columns[row]] = row;
        }
        return turned;
    }

    static long startingAt(int n, int col) {
        int[] columns = new int[n];
        columns[0] = col;
        return countFrom(columns, 1);
    }

    static long countFrom(int[] columns, int row) {
        int n = columns.length;
        if (row == n) {
            return 1;
        }
        long total = 0;
        for (int col = 0; col < n; col++) {
            columns[row] = col;
            if (isSafe(columns, row)) {
                total += countFrom(columns, row + 1);
            }
        }
        return total;
    }

    static boolean isSafe(int[] columns, int row) {
        for (int above = 0; above < row; above++) {
            boolean sameColumn = columns[above] == columns[row];
            boolean sameDiagonal = row - above == Math.abs(columns[row] - columns[above]);
            if (sameColumn || sameDiagonal) {
                return false;
            }
        }
        return true;
    }
}
