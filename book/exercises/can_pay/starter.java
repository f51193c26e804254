class CanPay {
    static boolean canPay(int[] coins, int amount) {
        throw new UnsupportedOperationException("not written yet");
    }
}
