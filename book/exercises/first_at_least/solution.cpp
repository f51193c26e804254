#include <vector>

int first_in(const std::vector<int>& items, int target, int low, int high) {
    if (low == high) {
        return high;
    }
    int middle = (low + high) / 2;
    if (items[middle] < target) {
        return first_in(items, target, middle + 1, high);
    }
    return first_in(items, target, low, middle);
}

int first_at_least(const std::vector<int>& items, int target) {
    return first_in(items, target, 0, items.size());
}
