def power_mod(base, n, modulus):
    if n == 0:
        return 1 % modulus
    half = power_mod(base, n // 2, modulus)
    square = half * half % modulus
    if n % 2 == 0:
        return square
    return square * base % modulus
