#include <cstdint>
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
    std::uint64_t bits = 0;
    int row = first_row;
    for (int col : half) {
        bits |= 1ULL << col;
        bits |= 1ULL << (20 + row + (n - 1) - col);
        bits |= 1ULL << (40 + row + col);
        row++;
    }
    return bits;
}

long long count_solutions(int n) {
    int middle = n / 2;
    std::vector<std::vector<int>> tops = halves(n, middle);
    std::vector<std::vector<int>> bottoms = halves(n, n - middle);
    std::vector<std::uint64_t> bottom_keys;
    for (const auto& bottom : bottoms) {
        bottom_keys.push_back(key(n, middle, bottom));
    }
    long long total = 0;
    for (const auto& top : tops) {
        std::uint64_t top_key = key(n, 0, top);
        for (std::uint64_t bottom_key : bottom_keys) {
            if ((top_key & bottom_key) == 0) {
                total++;
            }
        }
    }
    return total;
}
