class Largest {
    static int largest(int[] items) {
        return largestIn(items, 0, items.length);
    }

    static int largestIn(int[] items, int low, int high) {
        if (high - low == 1) {
            return items[low];
        }
        int middle = (low + high) / 2;
        int left = largestIn(items, low, middle);
        int right = largestIn(items, middle, high);
        return Math.max(left, right);
    }
}
