class CanPay {
    static boolean canPay(int[] coins, int amount) {
        return pay(coins, amount, new boolean[amount + 1]);
    }

    static boolean pay(int[] coins, int amount, boolean[] hopeless) {
        if (amount == 0) {
            return true;
        }
        if (hopeless[amount]) {
            return false;
        }
        for (int coin : coins) {
            if (coin <= amount && pay(coins, amount - coin, hopeless)) {
                return true;
            }
        }
        hopeless[amount] = true;
        return false;
    }
}
