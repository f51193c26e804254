#include <iostream>

const int MAX_N = 13;

int n;
int columns[MAX_N];
bool taken[MAX_N], falling[2 * MAX_N - 1], rising[2 * MAX_N - 1];
long long found = 0;

void print_from_one() {
    for (int row = 0; row < n; row++) {
        std::cout << columns[row] + 1 << (row + 1 < n ? ' ' : '\n');
    }
}

void place(int row) {
    if (row == n) {
        found++;
        if (found <= 3) {
            print_from_one();
        }
        return;
    }
    for (int col = 0; col < n; col++) {
        int down = row + n - 1 - col;
        int up = row + col;
        if (taken[col] || falling[down] || rising[up]) {
            continue;
        }
        columns[row] = col;
        taken[col] = falling[down] = rising[up] = true;
        place(row + 1);
        taken[col] = falling[down] = rising[up] = false;
    }
}

int main() {
    std::cin >> n;
    place(0);
    std::cout << found << '\n';
}
