#include <cstddef>
#include <stdexcept>
#include <vector>

std::vector<int> merge(const std::vector<int>& left, const std::vector<int>& right) {
    std::vector<int> merged;
    std::size_t i = 0, j = 0;
    while (i < left.size() || j < right.size()) {
        if (j == right.size() || (i < left.size() && left[i] <= right[j])) {
            merged.push_back(left[i]);
            i += 1;
        } else {
            merged.push_back(right[j]);
            j += 1;
        }
    }
    return merged;
}

std::vector<int> merge_sort(const std::vector<int>& items) {
    throw std::logic_error("not written yet");
}
