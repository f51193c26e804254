#include <cstdlib>
#include <stdexcept>
#include <vector>

bool is_safe(const std::vector<int>& columns, int row) {
    throw std::logic_error("not written yet");
}
