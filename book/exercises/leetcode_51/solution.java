import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        place(new int[n], 0, boards);
        return boards;
    }

    static void place(int[] columns, int row, List<List<String>> boards) {
        int n = columns.length;
        if (row == n) {
            boards.add(draw(columns));
            return;
        }
        for (int col = 0; col < n; col++) {
            columns[row] = col;
            if (isSafe(columns, row)) {
                place(columns, row + 1, boards);
            }
        }
    }

    static List<String> draw(int[] columns) {
        List<String> rows = new ArrayList<>();
        for (int col : columns) {
            char[] squares = new char[columns.length];
            Arrays.fill(squares, '.');
            squares[col] = 'Q';
            rows.add(new String(squares));
        }
        return rows;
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
