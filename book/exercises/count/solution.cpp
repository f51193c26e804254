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

long long count_from(std::vector<int>& columns, int row) {
    int n = columns.size();
    if (row == n) {
        return 1;
    }
    long long total = 0;
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            total += count_from(columns, row + 1);
        }
    }
    return total;
}

long long count_solutions(int n) {
    std::vector<int> columns(n);
    return count_from(columns, 0);
}
