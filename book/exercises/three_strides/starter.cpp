#include <algorithm>
#include <vector>

long long climb(int steps, std::vector<long long>& memo) {
    for (int stride = 1; stride <= std::min(steps, 3); stride++) {
        memo[steps] += climb(steps - stride, memo);
    }
    if (memo[steps] != 0) {
        return memo[steps];
    }
    if (steps == 0) {
        return 1;
    }
    return memo[steps];
}

long long three_strides(int steps) {
    std::vector<long long> memo(steps + 1);
    return climb(steps, memo);
}
