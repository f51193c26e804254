# It takes the second digit of every pair for a 1.
# Fails on: growing_row(3)
def growing_row(k):
    if k == 0:
        return 0
    source = growing_row(k // 2)
    if k % 2 == 0:
        return source
    return 1
