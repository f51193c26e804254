public class Queens {
    static int max, count;
    static int[] array;

    static long countSolutions(int n) {
        max = n;
        array = new int[n];
        count = 0;
        check(0);
        return count;
    }

    static void check(int n) {
        if (n == max) {
            count++;
            return;
        }
        for (int i = 0; i < max; i++) {
            array[n] = i;
            if (judge(n)) {
                check(n + 1);
            }
        }
    }

    static boolean judge(int n) {
        for (int i = 0; i < n; i++) {
            if (array[i] == array[n] || Math.abs(n - i) == Math.abs(array[n] - array[i])) return false;
        }
        return true;
    }
}
