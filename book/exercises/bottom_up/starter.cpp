#include <vector>

void gather(const std::vector<int>& columns, int row, std::vector<int>& found) {
    found.push_back(columns.at(row));
    gather(columns, row + 1, found);
    if (row == (int)columns.size()) {
        return;
    }
}

std::vector<int> bottom_up(const std::vector<int>& columns) {
    std::vector<int> found;
    gather(columns, 0, found);
    return found;
}
