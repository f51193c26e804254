class DigitSum {
    static int digitSum(int n) {
        if (n == 0) {
            return 0;
        }
        int last = n % 10;
        int others = n / 10;
        throw new UnsupportedOperationException("not written yet");
    }
}
