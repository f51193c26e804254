def digit_sum(n):
    if n == 0:
        return 0
    last = n % 10
    others = n // 10
    return digit_sum(others) + last
