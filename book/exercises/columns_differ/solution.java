class ColumnsDiffer {
    static boolean columnsDiffer(int[] columns) {
        for (int row = 0; row < columns.length; row++) {
            for (int above = 0; above < row; above++) {
                if (columns[above] == columns[row]) {
                    return false;
                }
            }
        }
        return true;
    }
}
