#include <algorithm>
#include <cstdlib>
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
    std::vector<bool> row_has_queen(n), col_has_queen(n);
    for (auto [row, col] : queens) {
        row_has_queen[row] = true;
        col_has_queen[col] = true;
    }
    std::vector<Squares> lines;
    for (int at = 0; at < n; at++) {
        Squares in_row, in_col;
        for (int other = 0; other < n; other++) {
            if (is_free({at, other}, queens, blocked)) {
                in_row.push_back({at, other});
            }
            if (is_free({other, at}, queens, blocked)) {
                in_col.push_back({other, at});
            }
        }
        if (!row_has_queen[at]) {
            lines.push_back(in_row);
        }
        if (!col_has_queen[at]) {
            lines.push_back(in_col);
        }
    }
    Squares shortest = lines[0];
    for (const Squares& line : lines) {
        if (line.size() < shortest.size()) {
            shortest = line;
        }
    }
    return shortest;
}
