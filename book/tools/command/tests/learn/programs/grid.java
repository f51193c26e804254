import java.util.*;

class Grid {
    static long countSolutions(int n) {
        char[][] board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        return go(board, 0);
    }

    static int go(char[][] board, int row) {
        if (row == board.length) return 1;
        int total = 0;
        for (int col = 0; col < board.length; col++) {
            if (!valid(board, row, col)) continue;
            board[row][col] = 'Q';
            total += go(board, row + 1);
            board[row][col] = '.';
        }
        return total;
    }

    static boolean valid(char[][] board, int row, int col) {
        for (int i = 0; i < row; i++) if (board[i][col] == 'Q') return false;
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) if (board[i][j] == 'Q') return false;
        for (int i = row - 1, j = col + 1; i >= 0 && j < board.length; i--, j++) if (board[i][j] == 'Q') return false;
        return true;
    }
}
