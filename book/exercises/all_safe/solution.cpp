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

bool all_safe(const std::vector<int>& columns, int row) {
    int n = columns.size();
    if (row == n) {
        return true;
    }
    if (!is_safe(columns, row)) {
        return false;
    }
    return all_safe(columns, row + 1);
}
