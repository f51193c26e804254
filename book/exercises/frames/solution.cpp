#include <utility>
#include <vector>

long long depth_on_six() {
    return 7;
}

long long depth_on_three() {
    return 3;
}

std::vector<std::pair<int, int>> next_three_tries() {
    return {{3, 3}, {2, 1}, {2, 2}};
}
