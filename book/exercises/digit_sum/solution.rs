pub fn digit_sum(n: usize) -> usize {
    if n == 0 {
        return 0;
    }
    let last = n % 10;
    let others = n / 10;
    digit_sum(others) + last
}
