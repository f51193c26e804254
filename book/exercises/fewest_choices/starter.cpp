#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

using Square = std::pair<int, int>;
using Squares = std::vector<Square>;

bool is_free(Square square, const Squares& queens, const Squares& blocked) {
    auto [row, col] = square;
    for (auto [r, c] : queens) {
        if (r == row || c == col || std::abs(r - row) == std::abs(c - col)) {
            return false;
        }
    }
    return std::find(blocked.begin(), blocked.end(), square) == blocked.end();
}

Squares fewest_choices(int n, const Squares& queens, const Squares& blocked) {
    throw std::logic_error("not written yet");
}
