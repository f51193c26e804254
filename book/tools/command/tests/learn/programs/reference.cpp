#include <cstdlib>
#include <vector>
bool ok(const std::vector<int>& q, int row) {
    for (int i = 0; i < row; i++)
        if (q[i] == q[row] || row - i == std::abs(q[row] - q[i])) return false;
    return true;
}
void place(std::vector<int>& q, int row, long long& count) {
    int n = q.size();
    if (row == n) { count++; return; }
    for (int col = 0; col < n; col++) {
        q[row] = col;
        if (ok(q, row)) place(q, row + 1, count);
    }
}
long long count_solutions(int n) {
    std::vector<int> q(n);
    long long count = 0;
    place(q, 0, count);
    return count;
}
