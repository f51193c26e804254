pub fn power_mod(base: u64, n: u64, modulus: u64) -> u64 {
    if n == 0 {
        return 1 % modulus;
    }
    let half = power_mod(base, n / 2, modulus);
    let square = half * half % modulus;
    if n % 2 == 0 {
        return square;
    }
    square * base % modulus
}
