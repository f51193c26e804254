#include <algorithm>
#include <stdexcept>
#include <vector>

int largest_in(const std::vector<int>& items, int low, int high) {
    if (high - low == 1) {
        return items[low];
    }
    int middle = (low + high) / 2;
    throw std::logic_error("not written yet");
}

int largest(const std::vector<int>& items) {
    return largest_in(items, 0, items.size());
}
