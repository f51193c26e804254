import java.util.Arrays;

class NextSolution {
    static int[] nextSolution(int[] previous) {
        int n = previous.length;
        // The stack is the slots from 0 to row. The spare slot is for a full board's frame.
        int[] stack = Arrays.copyOf(previous, n + 1);
        int row = n - 1;
        advance(stack, row);
        while (row >= 0) {
            if (row == n) {
                return Arrays.copyOf(stack, n);
            } else if (stack[row] == n) {
                row--;
                advance(stack, row);
            } else if (isSafe(stack, row)) {
                row++;
                stack[row] = 0;
            } else {
                advance(stack, row);
            }
        }
        return null;
    }

    static void advance(int[] stack, int row) {
        if (row >= 0) {
            stack[row]++;
        }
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
