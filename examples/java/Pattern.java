// Three problems with no queens in them, and one way to solve them.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

class Pattern {
    static final int[][] SUDOKU = {
        {2, 0, 0, 0, 8, 1, 0, 0, 5},
        {0, 7, 0, 2, 0, 4, 0, 9, 0},
        {4, 0, 0, 7, 0, 0, 2, 0, 8},
        {7, 3, 0, 0, 0, 0, 0, 0, 0},
        {0, 5, 0, 0, 0, 0, 0, 7, 0},
        {0, 0, 0, 0, 0, 0, 0, 5, 9},
        {1, 0, 5, 0, 0, 8, 0, 0, 3},
        {0, 2, 0, 1, 0, 6, 0, 8, 0},
        {8, 0, 0, 3, 2, 0, 0, 0, 4},
    };

    static List<int[]> search(int slots, int choices, Predicate<int[]> allowed) {
        List<int[]> found = new ArrayList<>();
        fill(new int[slots], 0, choices, allowed, found);
        return found;
    }

    static void fill(
            int[] chosen, int slot, int choices,
            Predicate<int[]> allowed, List<int[]> found) {
        if (slot == chosen.length) {
            found.add(chosen.clone());
            return;
        }
        for (int choice = 0; choice < choices; choice++) {
            chosen[slot] = choice;
            if (allowed.test(Arrays.copyOf(chosen, slot + 1))) {
                fill(chosen, slot + 1, choices, allowed, found);
            }
        }
    }

    /** Whether the queen in `row` is safe from those above her. */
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

    /** Adds every order that begins with `chosen`, and leaves `chosen` as it was. */
    static void arrange(int n, List<Integer> chosen, List<List<Integer>> found) {
        if (chosen.size() == n) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int person = 0; person < n; person++) {
            if (!chosen.contains(person)) {
                chosen.add(person);
                arrange(n, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }

    static List<int[]> subsets(int[] weights, int limit) {
        return search(weights.length, 2, taken -> {
            long total = 0;
            for (int item = 0; item < taken.length; item++) {
                if (taken[item] == 1) {
                    total += weights[item];
                }
            }
            return total <= limit;
        });
    }

    static boolean finish(int[][] grid, int cell) {
        if (cell == 81) {
            return true;
        }
        int row = cell / 9;
        int col = cell % 9;
        if (grid[row][col] != 0) {
            return finish(grid, cell + 1);
        }
        for (int digit = 1; digit <= 9; digit++) {
            grid[row][col] = digit;
            if (fits(grid, row, col) && finish(grid, cell + 1)) {
                return true;
            }
        }
        grid[row][col] = 0;
        return false;
    }

    static boolean fits(int[][] grid, int row, int col) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                boolean sameBox = r / 3 == row / 3 && c / 3 == col / 3;
                boolean isRival = (r == row || c == col || sameBox) && (r != row || c != col);
                if (isRival && grid[r][c] == grid[row][col]) {
                    return false;
                }
            }
        }
        return true;
    }

    static String spaced(int[] numbers) {
        StringJoiner text = new StringJoiner(" ");
        for (int number : numbers) {
            text.add(String.valueOf(number));
        }
        return text.toString();
    }

    /** Reads `[N] [--lang zh|en]`. */
    static int boardSize(String[] args, int usual, int least, int most) {
        int n = usual;
        for (String word : args) {
            if (List.of("--lang", "zh", "en").contains(word)) {
                continue;
            }
            n = word.matches("[0-9][0-9]?") ? Integer.parseInt(word) : -1;
            if (n < least || n > most) {
                System.err.printf("error: %s is not a size from %d to %d%n", word, least, most);
                System.exit(2);
            }
        }
        return n;
    }

    public static void main(String[] args) {
        int n = boardSize(args, 3, 1, 8);
        boolean zh = List.of(args).contains("zh");
        System.out.printf(zh ? "0 到 %d 的全排列：%n" : "Permutations of 0 to %d:%n", n - 1);
        List<List<Integer>> orders = new ArrayList<>();
        arrange(n, new ArrayList<>(), orders);
        for (List<Integer> order : orders) {
            System.out.println("  " + spaced(order.stream().mapToInt(person -> person).toArray()));
        }

        int[] weights = {5, 4, 2};
        int limit = 6;
        String heading = zh ? "从 %s 里挑，总重不超过 %d：%n" : "From %s, weighing at most %d:%n";
        System.out.printf(heading, Arrays.toString(weights), limit);
        for (int[] taken : subsets(weights, limit)) {
            List<Integer> bag = new ArrayList<>();
            for (int item = 0; item < taken.length; item++) {
                if (taken[item] == 1) {
                    bag.add(weights[item]);
                }
            }
            System.out.println("  " + spaced(taken) + "   " + bag);
        }

        System.out.println(zh ? "数独：" : "Sudoku:");
        finish(SUDOKU, 0);
        for (int[] row : SUDOKU) {
            System.out.println("  " + spaced(row));
        }
    }
}
