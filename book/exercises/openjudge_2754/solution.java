import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int cases = input.nextInt();
        List<int[]> solutions = new ArrayList<>();
        place(new int[8], 0, solutions);
        for (int asked = 0; asked < cases; asked++) {
            int rank = input.nextInt();
            for (int col : solutions.get(rank - 1)) {
                System.out.print(col + 1);
            }
            System.out.println();
        }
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
            }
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
