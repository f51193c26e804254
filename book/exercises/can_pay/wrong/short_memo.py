# The memo has no slot for the largest amount.
# Fails on: can_pay([3], 400)
def can_pay(coins, amount):
    return pay(coins, amount, [False] * 400)


def pay(coins, amount, hopeless):
    if amount == 0:
        return True
    if hopeless[amount]:
        return False
    for coin in coins:
        if coin <= amount and pay(coins, amount - coin, hopeless):
            return True
    hopeless[amount] = True
    return False
