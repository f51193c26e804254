#include <algorithm>
#include <cstdlib>
#include <vector>

int finish(int n, int gap, std::vector<int>& row) {
    if (int(row.size()) == n) {
        return 1;
    }
    int ways = 0;
    for (int guest = 1; guest <= n; guest++) {
        bool is_far = row.empty() || std::abs(guest - row.back()) >= gap;
        if (is_far && std::count(row.begin(), row.end(), guest) == 0) {
            row.push_back(guest);
            ways += finish(n, gap, row);
            row.pop_back();
        }
    }
    return ways;
}

int seatings(int n, int gap) {
    std::vector<int> row;
    return finish(n, gap, row);
}
