#include <cstdlib>
#include <optional>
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

std::optional<std::vector<int>> next_solution(const std::vector<int>& previous) {
    int n = previous.size();
    std::vector<int> stack = previous;
    throw std::logic_error("not written yet");
}
