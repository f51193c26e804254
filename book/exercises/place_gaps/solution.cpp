#include <cstdlib>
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

void place(std::vector<int>& columns, int row, std::vector<std::vector<int>>& solutions) {
    int n = columns.size();
    if (row == n) {
        solutions.push_back(columns);
        return;
    }
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            place(columns, row + 1, solutions);
        }
    }
}

std::vector<std::vector<int>> solve(int n) {
    std::vector<int> columns(n);
    std::vector<std::vector<int>> solutions;
    place(columns, 0, solutions);
    return solutions;
}
