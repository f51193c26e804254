#include <stdexcept>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> first_dead_end() {
    throw std::logic_error("not written yet");
}

std::vector<std::pair<int, int>> next_board() {
    throw std::logic_error("not written yet");
}

std::vector<std::pair<int, int>> second_dead_end() {
    throw std::logic_error("not written yet");
}
