// Remembering the answers of calls: what it saves on a staircase, how it finds
// an edit distance, and how little it saves the queens.

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Memo {
    /** The number of ways to climb `steps` steps, one or two at a time. */
    static long ways(int steps) {
        if (steps <= 1) {
            return 1;
        }
        return ways(steps - 1) + ways(steps - 2);
    }

    /** The same. `memo[steps]` is the answer for `steps`, or 0 until that is known. */
    static long waysMemo(int steps, long[] memo) {
        if (steps <= 1) {
            return 1;
        }
        if (memo[steps] != 0) {
            return memo[steps];
        }
        long total = waysMemo(steps - 1, memo) + waysMemo(steps - 2, memo);
        memo[steps] = total;
        return total;
    }

    /** Makes the calls of `ways`, or with `remember` those of `waysMemo`, and counts them. */
    static long stairCalls(int steps, boolean[] known, boolean remember) {
        if (steps <= 1 || known[steps]) {
            return 1;
        }
        known[steps] = remember;
        return 1 + stairCalls(steps - 1, known, remember) + stairCalls(steps - 2, known, remember);
    }

    /** The fewest edits that turn `a` from letter `i` on into `b` from letter `j` on. */
    static int edits(String a, String b, int i, int j, int[][] memo) {
        if (i == a.length() || j == b.length()) {
            return (a.length() - i) + (b.length() - j);
        }
        if (memo[i][j] != -1) {
            return memo[i][j];
        }
        int best = edits(a, b, i + 1, j + 1, memo);
        if (a.charAt(i) != b.charAt(j)) {
            int delete = edits(a, b, i + 1, j, memo);
            int insert = edits(a, b, i, j + 1, memo);
            best = 1 + Math.min(best, Math.min(delete, insert));
        }
        memo[i][j] = best;
        return best;
    }

    static int editDistance(String a, String b) {
        int[][] memo = new int[a.length()][b.length()];
        for (int[] row : memo) {
            Arrays.fill(row, -1);
        }
        return edits(a, b, 0, 0, memo);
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

    /** The squares from `row` down: `o` if no queen above `row` attacks it, or else `x`. */
    static String freeSquares(int[] columns, int row) {
        StringBuilder key = new StringBuilder();
        for (int below = row; below < columns.length; below++) {
            for (int col = 0; col < columns.length; col++) {
                boolean attacked = false;
                for (int above = 0; above < row; above++) {
                    int across = Math.abs(col - columns[above]);
                    attacked |= across == 0 || across == below - above;
                }
                key.append(attacked ? 'x' : 'o');
            }
        }
        return key.toString();
    }

    /** The number of ways to finish the board from `row` down. */
    static long countMemo(int[] columns, int row, Map<String, Long> memo, long[] calls) {
        calls[0] += 1;
        int n = columns.length;
        if (row == n) {
            return 1;
        }
        String key = freeSquares(columns, row);
        if (memo.containsKey(key)) {
            return memo.get(key);
        }
        long total = 0;
        for (int col = 0; col < n; col++) {
            columns[row] = col;
            if (isSafe(columns, row)) {
                total += countMemo(columns, row + 1, memo, calls);
            }
        }
        memo.put(key, total);
        return total;
    }

    /** Makes the calls of the search without a memo, and counts them. */
    static long plainCalls(int[] columns, int row) {
        if (row == columns.length) {
            return 1;
        }
        long calls = 1;
        for (int col = 0; col < columns.length; col++) {
            columns[row] = col;
            if (isSafe(columns, row)) {
                calls += plainCalls(columns, row + 1);
            }
        }
        return calls;
    }

    static void showStairs(boolean zh) {
        System.out.println(zh ? " 台阶    走法    调用   记忆化后" : "steps    ways   calls  with memo");
        for (int steps = 5; steps <= 25; steps += 5) {
            long total = waysMemo(steps, new long[steps + 1]);
            assert total == ways(steps);
            long before = stairCalls(steps, new boolean[steps + 1], false);
            long after = stairCalls(steps, new boolean[steps + 1], true);
            System.out.printf("%5d%8d%8d%11d%n", steps, total, before, after);
        }
    }

    static void showQueens(int largest, boolean zh) {
        System.out.println(zh ? "  皇后         解   调用   记忆化后  存下的"
                              : "queens  solutions  calls  with memo  stored");
        for (int n = 4; n <= largest; n++) {
            Map<String, Long> memo = new HashMap<>();
            long[] after = {0};
            long total = countMemo(new int[n], 0, memo, after);
            long before = plainCalls(new int[n], 0);
            System.out.printf("%6d%11d%7d%11d%8d%n", n, total, before, after[0], memo.size());
        }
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
        int largest = boardSize(args, 8, 4, 10);
        boolean zh = List.of(args).contains("zh");
        showStairs(zh);
        System.out.println();
        for (String[] pair : new String[][] {{"cart", "cut"}, {"recursion", "iteration"}}) {
            System.out.println(pair[0] + " -> " + pair[1] + ": " + editDistance(pair[0], pair[1]));
        }
        System.out.println();
        showQueens(largest, zh);
    }
}
