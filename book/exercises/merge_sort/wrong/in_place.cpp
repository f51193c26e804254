// It sorts the list that it was given.
// Fails on: merge_sort({1, 0})
#include <cstddef>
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

std::vector<int> merge_sort(std::vector<int>& items) {
    if (items.size() <= 1) {
        return items;
    }
    int middle = items.size() / 2;
    std::vector<int> left(items.begin(), items.begin() + middle);
    std::vector<int> right(items.begin() + middle, items.end());
    return items = merge(merge_sort(left), merge_sort(right));
}
