import java.util.ArrayList;
import java.util.List;

class LostWork {
    static long countSolutions(int n) throws InterruptedException {
        long total = 0;
        Thread[] workers = new Thread[n];
        for (int col = 0; col < n; col++) {
            int first = col; // A lambda may use only variables that never change.
            workers[col] = new Thread(() -> work(n, first, total));
            workers[col].start();
        }
        for (int col = 0; col < n; col++) {
            workers[col].join();
        }
        return total;
    }

    static void work(int n, int col, long total) {
        total += startingAt(n, col);
    }

    static List<Integer> shard(int jobs, int part, int parts) {
        List<Integer> mine = new ArrayList<>();
        int each = jobs / parts;
        for (int job = (part - 1) * each; job < part * each; job++) {
            mine.add(job);
        }
        return mine;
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
