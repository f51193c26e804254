class FirstAtLeast {
    static int firstAtLeast(int[] items, int target) {
        return firstIn(items, target, 0, items.length);
    }

    static int firstIn(int[] items, int target, int low, int high) {
        if (low == high) {
            return high;
        }
        int middle = (low + high) / 2;
        if (items[middle] <= target) {
            return firstIn(items, target, middle, high);
        }
        return firstIn(items, target, low, middle);
    }
}
