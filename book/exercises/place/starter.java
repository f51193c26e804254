import java.util.ArrayList;
import java.util.List;

class Place {
    static List<int[]> solve(int n) {
        int[] columns = new int[n];
        List<int[]> solutions = new ArrayList<>();
        place(columns, 0, solutions);
        return solutions;
    }

    static void place(int[] columns, int row, List<int[]> solutions) {
        throw new UnsupportedOperationException("not written yet");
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
