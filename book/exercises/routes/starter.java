import java.util.ArrayList;
import java.util.List;

class Routes {
    static int routes(int[][] maze, int row, int col) {
        if (maze[row][col] == 0) {
            return 0;
        }
        if (row == maze.length - 1 && col == maze[0].length - 1) {
            return 1;
        }
        throw new UnsupportedOperationException("not written yet");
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
