class AllSafe {
    static boolean allSafe(int[] columns, int row) {
        if (row == columns.length) {
            return true;
        }
        if (!isSafe(columns, row)) {
            return false;
        }
        return allSafe(columns, row + 1);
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
