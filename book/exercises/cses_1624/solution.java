import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        boolean[][] blocked = new boolean[8][8];
        for (int row = 0; row < 8; row++) {
            String line = input.next();
            for (int col = 0; col < 8; col++) {
                blocked[row][col] = line.charAt(col) == '*';
            }
        }
        System.out.println(countFrom(blocked, new int[8], 0));
    }

    static long countFrom(boolean[][] blocked, int[] columns, int row) {
        int n = columns.length;
        if (row == n) {
            return 1;
        }
        long total = 0;
        for (int col = 0; col < n; col++) {
            columns[row] = col;
            if (!blocked[row][col] && isSafe(columns, row)) {
                total += countFrom(blocked, columns, row + 1);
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
