class KthSmallest {
    static int kthSmallest(int[] items, int k) {
        return pick(items.clone(), k, 0, items.length);
    }

    static int pick(int[] items, int k, int low, int high) {
        int split = partition(items, low, high);
        if (k == split) {
            return items[split];
        }
        if (k < split) {
            return pick(items, k, low, split);
        }
        return pick(items, k, split + 1, high);
    }

    static int partition(int[] items, int low, int high) {
        int pivot = items[high - 1];
        int split = low;
        for (int slot = low; slot < high - 1; slot++) {
            if (items[slot] < pivot) {
                swap(items, slot, split);
                split += 1;
            }
        }
        swap(items, split, high - 1);
        return split;
    }

    static void swap(int[] items, int i, int j) {
        int kept = items[i];
        items[i] = items[j];
        items[j] = kept;
    }
}
