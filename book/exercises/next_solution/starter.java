import java.util.Arrays;

class NextSolution {
    static int[] nextSolution(int[] previous) {
        int n = previous.length;
        // The stack is the slots from 0 to row. The spare slot is for a full board's frame.
        int[] stack = Arrays.copyOf(previous, n + 1);
        int row = n - 1;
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
