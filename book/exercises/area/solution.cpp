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

int area(vector<vector<int>>& grid, size_t row, size_t col) {
    if (grid[row][col] == 0) {
        return 0;
    }
    grid[row][col] = 0;
    int size = 1;
    for (auto near : neighbours(grid, row, col)) {
        size += area(grid, near[0], near[1]);
    }
    return size;
}
