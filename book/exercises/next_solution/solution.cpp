#include <cstdlib>
#include <optional>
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

void advance(std::vector<int>& stack) {
    if (!stack.empty()) {
        stack.back()++;
    }
}

std::optional<std::vector<int>> next_solution(const std::vector<int>& previous) {
    int n = previous.size();
    std::vector<int> stack = previous;
    advance(stack);
    while (!stack.empty()) {
        int row = stack.size() - 1;
        if (row == n) {
            stack.pop_back();
            return stack;
        } else if (stack[row] == n) {
            stack.pop_back();
            advance(stack);
        } else if (is_safe(stack, row)) {
            stack.push_back(0);
        } else {
            advance(stack);
        }
    }
    return std::nullopt;
}
