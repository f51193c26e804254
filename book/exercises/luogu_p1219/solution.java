import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static int n;
    static int[] columns;
    static boolean[] taken;
    static boolean[] falling;
    static boolean[] rising;
    static long found;

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        columns = new int[n];
        taken = new boolean[n];
        falling = new boolean[2 * n - 1];
        rising = new boolean[2 * n - 1];
        place(0);
        System.out.println(found);
    }

    static void place(int row) {
        if (row == n) {
            found++;
            if (found <= 3) {
                printFromOne();
            }
            return;
        }
        for (int col = 0; col < n; col++) {
            int down = row + n - 1 - col;
            int up = row + col;
            if (taken[col] || falling[down] || rising[up]) {
                continue;
            }
            columns[row] = col;
            taken[col] = falling[down] = rising[up] = true;
            place(row + 1);
            taken[col] = falling[down] = rising[up] = false;
        }
    }

    static void printFromOne() {
        StringJoiner line = new StringJoiner(" ");
        for (int col : columns) {
            line.add(String.valueOf(col + 1));
        }
        System.out.println(line);
    }
}
