pub fn can_pay(coins: &[usize], amount: usize) -> bool {
    pay(coins, amount, &mut vec![false; amount + 1])
}

fn pay(coins: &[usize], amount: usize, hopeless: &mut [bool]) -> bool {
    if amount == 0 {
        return true;
    }
    if hopeless[amount] {
        return false;
    }
    for &coin in coins {
        if coin <= amount && pay(coins, amount - coin, hopeless) {
            return true;
        }
    }
    hopeless[amount] = true;
    false
}
