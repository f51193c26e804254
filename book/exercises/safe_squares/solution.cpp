#include <utility>
#include <vector>

std::vector<std::pair<int, int>> first() {
    return {{1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}};
}

std::vector<std::pair<int, int>> second() {
    return {{0, 3}, {2, 3}, {3, 0}, {3, 2}};
}

std::vector<std::pair<int, int>> third() {
    return {{1, 3}, {2, 0}, {2, 4}, {4, 0}, {4, 4}};
}
