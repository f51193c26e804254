#include <utility>
#include <vector>

int partition(std::vector<int>& items, int low, int high) {
    int pivot = items[high - 1];
    int split = low;
    for (int slot = low; slot < high - 1; slot++) {
        if (items[slot] < pivot) {
            std::swap(items[slot], items[split]);
            split += 1;
        }
    }
    std::swap(items[split], items[high - 1]);
    return split;
}

int pick(std::vector<int>& items, int k, int low, int high) {
    int split = partition(items, low, high);
    if (k == split) {
        return items[split];
    }
    if (k < split) {
        return pick(items, k, low, split);
    }
    return pick(items, k, split + 1, high);
}

int kth_smallest(std::vector<int> items, int k) {
    return pick(items, k, 0, items.size());
}
