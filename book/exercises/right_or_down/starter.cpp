#include <stdexcept>
#include <vector>

long long routes(int rows, int cols, std::vector<std::vector<long long>>& memo) {
    if (rows == 1 || cols == 1) {
        return 1;
    }
    if (memo[rows][cols] != 0) {
        return memo[rows][cols];
    }
    throw std::logic_error("not written yet");
}

long long right_or_down(int rows, int cols) {
    std::vector<std::vector<long long>> memo(rows + 1, std::vector<long long>(cols + 1));
    return routes(rows, cols, memo);
}
