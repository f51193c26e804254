// It sorts the list that it was given.
// Fails on: mergeSort(new int[] {1, 0})
import java.util.Arrays;

class MergeSort {
    static int[] mergeSort(int[] items) {
        if (items.length <= 1) {
            return items.clone();
        }
        int middle = items.length / 2;
        int[] left = mergeSort(Arrays.copyOfRange(items, 0, middle));
        int[] right = mergeSort(Arrays.copyOfRange(items, middle, items.length));
        System.arraycopy(merge(left, right), 0, items, 0, items.length);
        return items;
    }

    static int[] merge(int[] left, int[] right) {
        int[] merged = new int[left.length + right.length];
        int i = 0, j = 0;
        while (i < left.length || j < right.length) {
            if (j == right.length || (i < left.length && left[i] <= right[j])) {
                merged[i + j] = left[i];
                i += 1;
            } else {
                merged[i + j] = right[j];
                j += 1;
            }
        }
        return merged;
    }
}
