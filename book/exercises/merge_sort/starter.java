import java.util.Arrays;

class MergeSort {
    static int[] mergeSort(int[] items) {
        throw new UnsupportedOperationException("not written yet");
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
