#include <optional>
#include <utility>
#include <vector>

int conflicts(const std::vector<int>& columns) {
    int n = columns.size();
    std::vector<int> falling(2 * n - 1), rising(2 * n - 1);
    int total = 0;
    for (int row = 0; row < n; row++) {
        int col = columns[row];
        total += falling[row + (n - 1) - col] + rising[row + col];
        falling[row + (n - 1) - col]++;
        rising[row + col]++;
    }
    return total;
}

std::optional<int> partner(const std::vector<int>& columns, int row) {
    int n = columns.size();
    int before = conflicts(columns);
    std::vector<int> board = columns;
    for (int other = 0; other < n; other++) {
        std::swap(board[row], board[other]);
        if (conflicts(board) < before) {
            return other;
        }
        std::swap(board[row], board[other]);
    }
    return std::nullopt;
}
