#include <algorithm>
#include <vector>

int largest_in(const std::vector<int>& items, int low, int high) {
    if (high - low == 1) {
        return items[low];
    }
    int middle = (low + high) / 2;
    int left = largest_in(items, low, middle);
    int right = largest_in(items, middle, high);
    return std::max(left, right);
}

int largest(const std::vector<int>& items) {
    return largest_in(items, 0, items.size());
}
