#include <cstdlib>
#include <stdexcept>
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
    throw std::logic_error("not written yet");
}

std::vector<std::vector<int>> solve(int n) {
    std::vector<int> columns(n);
    std::vector<std::vector<int>> solutions;
    place(columns, 0, solutions);
    return solutions;
}
