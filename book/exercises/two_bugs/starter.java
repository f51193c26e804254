import java.util.ArrayList;
import java.util.List;

class TwoBugs {
    static List<int[]> solve(int n) {
        int[] columns = new int[n];
        List<int[]> solutions = new ArrayList<>();
        place(columns, 0, solutions);
        return solutions;
    }

    static void place(int[] columns, int row, List<int[]> solutions) {
        int n = columns.length;
        if (row == n) {
            solutions.add(columns.clone());
            return;
        }
        for (int col = 0; col < n; col++) {
            columns[row] = col;
            if (isSafe(columns, row)) {
                place(columns, row + 1, solutions);
                break;
            }
        }
    }

    static boolean isSafe(int[] columns, int row) {
        for (int above = 1; above < row; above++) {
            boolean sameColumn = columns[above] == columns[row];
            boolean sameDiagonal = row - above == Math.abs(columns[row] - columns[above]);
            if (sameColumn || sameDiagonal) {
                return false;
            }
        }
        return true;
    }
}
