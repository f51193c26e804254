#include <utility>
#include <vector>

std::vector<int> to_columns(const std::vector<std::pair<int, int>>& queens) {
    std::vector<int> columns(queens.size());
    for (auto [row, col] : queens) {
        columns[row] = col;
    }
    return columns;
}
