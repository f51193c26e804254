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

long long count_from(const bool blocked[8][8], std::vector<int>& columns, int row) {
    int n = columns.size();
    if (row == n) {
        return 1;
    }
    long long total = 0;
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (!blocked[row][col] && is_safe(columns, row)) {
            total += count_from(blocked, columns, row + 1);
        }
    }
    return total;
}

int main() {
    bool blocked[8][8];
    for (int row = 0; row < 8; row++) {
        for (int col = 0; col < 8; col++) {
            char square;
            std::cin >> square;
            blocked[row][col] = square == '*';
        }
    }
    std::vector<int> columns(8);
    std::cout << count_from(blocked, columns, 0) << '\n';
}
