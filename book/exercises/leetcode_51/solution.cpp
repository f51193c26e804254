#include <cstdlib>
#include <string>
#include <vector>

bool is_safe(const std::vector<int>& columns, int row) {
    for (int above = 0; above < row; above++) {
        bool same_column = columns[above] == columns[row];
        bool same_diagonal = row - above == std::abs(columns[row] - columns[above]);
        if (same_column || same_diagonal) {
            return false;
        }
    }
    return true;
}

std::vector<std::string> draw(const std::vector<int>& columns) {
    std::vector<std::string> rows;
    for (int col : columns) {
        std::string squares(columns.size(), '.');
        squares[col] = 'Q';
        rows.push_back(squares);
    }
    return rows;
}

void place(std::vector<int>& columns, int row, std::vector<std::vector<std::string>>& boards) {
    int n = columns.size();
    if (row == n) {
        boards.push_back(draw(columns));
        return;
    }
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            place(columns, row + 1, boards);
        }
    }
}

class Solution {
public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        std::vector<int> columns(n);
        std::vector<std::vector<std::string>> boards;
        place(columns, 0, boards);
        return boards;
    }
};
