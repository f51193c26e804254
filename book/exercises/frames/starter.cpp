#include <stdexcept>
#include <utility>
#include <vector>

long long depth_on_six() {
    throw std::logic_error("not written yet");
}

long long depth_on_three() {
    throw std::logic_error("not written yet");
}

std::vector<std::pair<int, int>> next_three_tries() {
    throw std::logic_error("not written yet");
}
