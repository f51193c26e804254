# Its sums wrap round, as they would in a signed number of 32 bits.
# Fails on: three_strides(37)
def three_strides(steps):
    return (climb(steps, [0] * (steps + 1)) + 2**31) % 2**32 - 2**31


def climb(steps, memo):
    if steps == 0:
        return 1
    if memo[steps] != 0:
        return memo[steps]
    for stride in range(1, min(steps, 3) + 1):
        memo[steps] += climb(steps - stride, memo)
    return memo[steps]
