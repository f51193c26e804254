#include <vector>

long long routes(int rows, int cols, std::vector<std::vector<long long>>& memo) {
    if (rows == 1 || cols == 1) {
        return 1;
    }
    if (memo[rows][cols] != 0) {
        return memo[rows][cols];
    }
    long long total = routes(rows - 1, cols, memo) + routes(rows, cols - 1, memo);
    memo[rows][cols] = total;
    return total;
}

long long right_or_down(int rows, int cols) {
    std::vector<std::vector<long long>> memo(rows + 1, std::vector<long long>(cols + 1));
    return routes(rows, cols, memo);
}
