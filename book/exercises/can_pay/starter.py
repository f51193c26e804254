def can_pay(coins, amount):
    raise NotImplementedError
