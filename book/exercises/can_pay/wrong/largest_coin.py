# It takes the largest coin that fits, and tries no other.
# Fails on: can_pay([2, 3], 4)
def can_pay(coins, amount):
    return pay(coins, amount, [False] * (amount + 1))


def pay(coins, amount, hopeless):
    if amount == 0:
        return True
    if hopeless[amount]:
        return False
    fitting = [coin for coin in coins if coin <= amount]
    if fitting and pay(coins, amount - max(fitting), hopeless):
        return True
    hopeless[amount] = True
    return False
