import java.util.ArrayList;
import java.util.List;

class Area {
    static int area(int[][] grid, int row, int col) {
        int size = 1;
        for (int[] near : neighbours(grid, row, col)) {
            size += area(grid, near[0], near[1]);
        }
        grid[row][col] = 0;
        if (grid[row][col] == 0) {
            return 0;
        }
        return size;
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
