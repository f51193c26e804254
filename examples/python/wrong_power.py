def power(base, n):
    """Returns base to the power n."""
    if n == 0:
        return 1
    half = power(base, n // 2)
    if n % 2 == 0:
        return half * half
    return half * base

print(power(2, 12))
# Wrong on purpose. This comment is last, so that the lines are numbered as in the book.
