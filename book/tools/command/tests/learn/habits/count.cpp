// 八皇后
#include <cstdio>
#include <vector>
#define int long long
#define text 8
using namespace std;

int open = 0, link[text];

namespace chess {
struct Solver {
    int count_solutions(int n, int row = 0) {
        if (row == 0) taken.assign(5 * n, false);
        int total = row == n;
        printf("=7 %lld\n", row);
        for (int col = 0; col < n && row < n; col++) {
            int falling = 2 * n + row - col, rising = 3 * n + row + col;
            if (taken[col] || taken[falling] || taken[rising]) continue;
            taken[col] = taken[falling] = taken[rising] = true;
            total += count_solutions(n, row + 1);
            taken[col] = taken[falling] = taken[rising] = false;
        }
        return total;
    }
    vector<bool> taken;
};
}

signed main() {
    printf("%lld\n", chess::Solver().count_solutions(text));
}
