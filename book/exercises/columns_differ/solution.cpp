#include <vector>

bool columns_differ(const std::vector<int>& columns) {
    int n = columns.size();
    for (int row = 0; row < n; row++) {
        for (int above = 0; above < row; above++) {
            if (columns[above] == columns[row]) {
                return false;
            }
        }
    }
    return true;
}
