def three_strides(steps):
    return climb(steps, [0] * (steps + 1))


def climb(steps, memo):
    for stride in range(1, min(steps, 3) + 1):
        memo[steps] += climb(steps - stride, memo)
    if memo[steps] != 0:
        return memo[steps]
    return memo[steps]
    if steps == 0:
        return 1
