#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

using std::array, std::size_t, std::vector;

vector<array<size_t, 2>> neighbours(const vector<vector<int>>& grid, size_t row, size_t col) {
    vector<array<size_t, 2>> squares;
    if (col + 1 < grid[0].size()) {
        squares.push_back({row, col + 1});
    }
    if (row + 1 < grid.size()) {
        squares.push_back({row + 1, col});
    }
    if (col > 0) {
        squares.push_back({row, col - 1});
    }
    if (row > 0) {
        squares.push_back({row - 1, col});
    }
    return squares;
}

int dig(vector<vector<int>>& mine, size_t row, size_t col) {
    int gold = mine[row][col];
    if (gold == 0) {
        return 0;
    }
    mine[row][col] = 0;
    int most = 0;
    for (auto near : neighbours(mine, row, col)) {
        most = std::max(most, dig(mine, near[0], near[1]));
    }
    mine[row][col] = gold;
    return gold + most;
}

int most_gold(vector<vector<int>>& mine) {
    int most = 0;
    for (size_t row = 0; row < mine.size(); row++) {
        for (size_t col = 0; col < mine[0].size(); col++) {
            most = std::max(most, dig(mine, row, col));
        }
    }
    return most;
}
