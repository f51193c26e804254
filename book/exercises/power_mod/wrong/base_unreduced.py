# Its base case does not take a remainder.
# Fails on: power_mod(0, 0, 1)
def power_mod(base, n, modulus):
    if n == 0:
        return 1
    half = power_mod(base, n // 2, modulus)
    square = half * half % modulus
    if n % 2 == 0:
        return square
    return square * base % modulus
