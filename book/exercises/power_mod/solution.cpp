int power_mod(int base, int n, int modulus) {
    if (n == 0) {
        return 1 % modulus;
    }
    int half = power_mod(base, n / 2, modulus);
    int square = half * half % modulus;
    if (n % 2 == 0) {
        return square;
    }
    return square * base % modulus;
}
