import java.util.ArrayList;
import java.util.List;

class FewestChoices {
    static List<int[]> fewestChoices(int n, int[][] queens, int[][] blocked) {
        throw new UnsupportedOperationException("not written yet");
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
