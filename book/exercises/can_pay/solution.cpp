#include <vector>

bool pay(const std::vector<int>& coins, int amount, std::vector<bool>& hopeless) {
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

bool can_pay(const std::vector<int>& coins, int amount) {
    std::vector<bool> hopeless(amount + 1);
    return pay(coins, amount, hopeless);
}
