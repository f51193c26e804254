import java.util.ArrayList;
import java.util.List;

class MostGold {
    static int mostGold(int[][] mine) {
        int most = 0;
        for (int row = 0; row < mine.length; row++) {
            for (int col = 0; col < mine[0].length; col++) {
                most = Math.max(most, dig(mine, row, col));
            }
        }
        return most;
    }

    static int dig(int[][] mine, int row, int col) {
        int gold = mine[row][col];
        if (gold == 0) {
            return 0;
        }
        mine[row][col] = 0;
        int most = 0;
        for (int[] near : neighbours(mine, row, col)) {
            most = Math.max(most, dig(mine, near[0], near[1]));
        }
        mine[row][col] = gold;
        return gold + most;
    }

    static List<int[]> neighbours(int[][] grid, int row, int col) {
        List<int[]> squares = new ArrayList<>();
        if (col + 1 < grid[0].length) {
            squares.add(new int[] {row, col + 1});
        }
        if (row + 1 < grid.length) {
            squares.add(new int[] {row + 1, col});
        }
        if (col > 0) {
            squares.add(new int[] {row, col - 1});
        }
        if (row > 0) {
            squares.add(new int[] {row - 1, col});
        }
        return squares;
    }
}
