#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

int conflicts(const std::vector<int>& columns) {
    throw std::logic_error("not written yet");
}

std::optional<int> partner(const std::vector<int>& columns, int row) {
    throw std::logic_error("not written yet");
}
