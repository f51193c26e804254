#include <cstdlib>
#include <iostream>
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

void place(std::vector<int>& columns, int row, std::vector<std::vector<int>>& solutions) {
    int n = columns.size();
    if (row == n) {
        solutions.push_back(columns);
        return;
    }
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            place(columns, row + 1, solutions);
        }
    }
}

int main() {
    int cases;
    std::cin >> cases;
    std::vector<int> columns(8);
    std::vector<std::vector<int>> solutions;
    place(columns, 0, solutions);
    for (int asked = 0; asked < cases; asked++) {
        int rank;
        std::cin >> rank;
        for (int col : solutions[rank - 1]) {
            std::cout << col + 1;
        }
        std::cout << '\n';
    }
}
