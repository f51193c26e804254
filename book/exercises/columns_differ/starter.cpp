#include <stdexcept>
#include <vector>

bool columns_differ(const std::vector<int>& columns) {
    int n = columns.size();
    throw std::logic_error("not written yet");
}
