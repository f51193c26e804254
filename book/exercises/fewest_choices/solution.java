import java.util.ArrayList;
import java.util.List;

class FewestChoices {
    static List<int[]> fewestChoices(int n, int[][] queens, int[][] blocked) {
        boolean[] rowHasQueen = new boolean[n];
        boolean[] colHasQueen = new boolean[n];
        for (int[] queen : queens) {
            rowHasQueen[queen[0]] = true;
            colHasQueen[queen[1]] = true;
        }
        List<List<int[]>> lines = new ArrayList<>();
        for (int at = 0; at < n; at++) {
            List<int[]> inRow = new ArrayList<>();
            List<int[]> inCol = new ArrayList<>();
            for (int other = 0; other < n; other++) {
                if (isFree(at, other, queens, blocked)) {
                    inRow.add(new int[] {at, other});
                }
                if (isFree(other, at, queens, blocked)) {
                    inCol.add(new int[] {other, at});
                }
            }
            if (!rowHasQueen[at]) {
                lines.add(inRow);
            }
            if (!colHasQueen[at]) {
                lines.add(inCol);
            }
        }
        List<int[]> shortest = lines.get(0);
        for (List<int[]> line : lines) {
            if (line.size() < shortest.size()) {
                shortest = line;
            }
        }
        return shortest;
    }

    static boolean isFree(int row, int col, int[][] queens, int[][] blocked) {
        for (int[] queen : queens) {
            int r = queen[0];
            int c = queen[1];
            if (r == row || c == col || Math.abs(r - row) == Math.abs(c - col)) {
                return false;
            }
        }
        for (int[] square : blocked) {
            if (square[0] == row && square[1] == col) {
                return false;
            }
        }
        return true;
    }
}
