#include <cstdint>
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

std::vector<std::vector<int>> halves(int n, int rows) {
    if (rows == 0) {
        return {std::vector<int>()};
    }
    std::vector<std::vector<int>> found;
    for (std::vector<int> half : halves(n, rows - 1)) {
        half.push_back(0);
        for (int col = 0; col < n; col++) {
            half[rows - 1] = col;
            if (is_safe(half, rows - 1)) {
                found.push_back(half);
            }
        }
    }
    return found;
}

std::uint64_t key(int n, int first_row, const std::vector<int>& half) {
    throw std::logic_error("not written yet");
}

long long count_solutions(int n) {
    int middle = n / 2;
    std::vector<std::vector<int>> tops = halves(n, middle);
    std::vector<std::vector<int>> bottoms = halves(n, n - middle);
    throw std::logic_error("not written yet");
}
