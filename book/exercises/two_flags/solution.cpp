#include <vector>

// A flag is a char, because std::vector<bool> may let a bad index pass unnoticed.
struct Flags {
    std::vector<char> columns;
    std::vector<char> falling;
    std::vector<char> rising;

    explicit Flags(int n) : columns(n), falling(2 * n - 1), rising(2 * n - 1) {}
};

long long count_from(Flags& flags, int row) {
    int n = flags.columns.size();
    if (row == n) {
        return 1;
    }
    long long total = 0;
    for (int col = 0; col < n; col++) {
        int falling = row + (n - 1) - col;
        int rising = row + col;
        if (flags.columns[col] || flags.falling[falling] || flags.rising[rising]) {
            continue;
        }
        flags.columns[col] = true;
        flags.falling[falling] = true;
        flags.rising[rising] = true;
        total += count_from(flags, row + 1);
        flags.columns[col] = false;
        flags.falling[falling] = false;
        flags.rising[rising] = false;
    }
    return total;
}

long long count_solutions(int n) {
    Flags flags(n);
    return count_from(flags, 0);
}
