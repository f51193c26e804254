// Calls on half of a problem: binary search, fast powers and quicksort. Then
// Euclid's algorithm, as a tail call and as a loop.

import java.util.List;
import java.util.StringJoiner;

class Halving {
    /** Whether `target` is in the sorted slots from `low` up to, but not including, `high`. */
    static boolean search(int[] items, int target, int low, int high) {
        if (low == high) {
            return false;
        }
        int middle = (low + high) / 2;
        if (items[middle] == target) {
            return true;
        }
        if (target < items[middle]) {
            return search(items, target, low, middle);
        }
        return search(items, target, middle + 1, high);
    }

    /** `base` to the power `n`. */
    static long power(long base, int n) {
        if (n == 0) {
            return 1;
        }
        long half = power(base, n / 2);
        if (n % 2 == 0) {
            return half * half;
        }
        return half * half * base;
    }

    /** Sorts the slots from `low` up to, but not including, `high`. */
    static void quicksort(int[] items, int low, int high) {
        if (high - low <= 1) {
            return;
        }
        int split = partition(items, low, high);
        quicksort(items, low, split);
        quicksort(items, split + 1, high);
    }

    /** Moves the range's last item to just after all that are smaller, and returns its slot. */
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

    /** The greatest number that divides both `a` and `b`. */
    static int gcd(int a, int b) {
        if (b == 0) {
            return a;
        }
        return gcd(b, a % b);
    }

    static int gcdLoop(int a, int b) {
        while (b != 0) {
            int rest = a % b;
            a = b;
            b = rest;
        }
        return a;
    }

    static String spaced(int[] items) {
        StringJoiner text = new StringJoiner(" ");
        for (int item : items) {
            text.add("" + item);
        }
        return text.toString();
    }

    /** Reads `[--lang zh|en]`. */
    static boolean isChinese(String[] args) {
        for (String word : args) {
            if (!List.of("--lang", "zh", "en").contains(word)) {
                System.err.printf("error: this example takes no size, but was given %s%n", word);
                System.exit(2);
            }
        }
        return List.of(args).contains("zh");
    }

    public static void main(String[] args) {
        boolean zh = isChinese(args);
        int[] items = {6, 2, 7, 1, 5, 3, 4};
        System.out.println((zh ? "排序前：" : "Unsorted: ") + spaced(items));
        quicksort(items, 0, 7);
        System.out.println((zh ? "排序后：" : "Sorted:   ") + spaced(items));

        int[] sorted = {2, 5, 8, 12, 16, 23, 38};
        for (int target : List.of(16, 17)) {
            if (search(sorted, target, 0, 7)) {
                System.out.println(zh ? "找到了 " + target : target + " is there");
            } else {
                System.out.println(zh ? "没有 " + target : target + " is not there");
            }
        }
        System.out.println("2^50 = " + power(2, 50));
        String also = zh ? "，用循环算也是 " : ", and by the loop ";
        System.out.println("gcd(48, 18) = " + gcd(48, 18) + also + gcdLoop(48, 18));
    }
}
