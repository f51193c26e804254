import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class TwoHalves {
    static long key(int n, int firstRow, int[] half) {
        long bits = 0;
        for (int at = 0; at < half.length; at++) {
            int row = firstRow + at;
            int col = half[at];
            bits |= 1L << col;
            bits |= 1L << (20 + row + (n - 1) - col);
            bits |= 1L << (40 + row + col);
        }
        return bits;
    }

    static long countSolutions(int n) {
        int middle = n / 2;
        List<int[]> tops = halves(n, middle);
        List<int[]> bottoms = halves(n, n - middle);
        long[] bottomKeys = new long[bottoms.size()];
        for (int at = 0; at < bottomKeys.length; at++) {
            bottomKeys[at] = key(n, middle, bottoms.get(at));
        }
        long total = 0;
        for (int[] top : tops) {
            long topKey = key(n, 0, top);
            for (long bottomKey : bottomKeys) {
                if ((topKey & bottomKey) == 0) {
                    total++;
                }
            }
        }
        return total;
    }

    static List<int[]> halves(int n, int rows) {
        if (rows == 0) {
            return List.of(new int[0]);
        }
        List<int[]> found = new ArrayList<>();
        for (int[] shorter : halves(n, rows - 1)) {
            int[] half = Arrays.copyOf(shorter, rows);
            for (int col = 0; col < n; col++) {
                half[rows - 1] = col;
                if (isSafe(half, rows - 1)) {
                    found.add(half.clone());
                }
            }
        }
        return found;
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
