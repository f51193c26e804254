pub fn three_strides(steps: usize) -> u64 {
    climb(steps, &mut vec![0; steps + 1])
}

fn climb(steps: usize, memo: &mut [u64]) -> u64 {
    for stride in 1..=steps.min(3) {
        memo[steps] += climb(steps - stride, memo);
    }
    if memo[steps] != 0 {
        return memo[steps];
    }
    if steps == 0 {
        return 1;
    }
    memo[steps]
}
