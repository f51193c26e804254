# It stops at the first coin that is too large, as if the coins were sorted.
# Fails on: can_pay([2, 1], 1)
def can_pay(coins, amount):
    return pay(coins, amount, [False] * (amount + 1))


def pay(coins, amount, hopeless):
    if amount == 0:
        return True
    if hopeless[amount]:
        return False
    for coin in coins:
        if coin > amount:
            break
        if pay(coins, amount - coin, hopeless):
            return True
    hopeless[amount] = True
    return False
