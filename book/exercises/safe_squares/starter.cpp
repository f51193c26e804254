#include <stdexcept>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> first() {
    throw std::logic_error("not written yet");
}

std::vector<std::pair<int, int>> second() {
    throw std::logic_error("not written yet");
}

std::vector<std::pair<int, int>> third() {
    throw std::logic_error("not written yet");
}
