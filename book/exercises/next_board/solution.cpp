#include <utility>
#include <vector>

std::vector<std::pair<int, int>> first_dead_end() {
    return {{0, 0}, {1, 2}, {2, 4}, {3, 1}, {4, 3}};
}

std::vector<std::pair<int, int>> next_board() {
    return {{0, 0}, {1, 2}, {2, 5}};
}

std::vector<std::pair<int, int>> second_dead_end() {
    return {{0, 0}, {1, 2}, {2, 5}, {3, 1}};
}
