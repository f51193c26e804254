#include <cstdlib>
#include <thread>
#include <vector>

bool is_safe(const std::vector<int>& columns, int row) {
    for (int above = 0; above < row; above++) {
        bool same_column = columns[above] == columns[row];
        bool same_diagonal = row - above == std::abs(columns[row] - columns[above]);
        if (same_column || same_diagonal) {
            return false;
        }
    }
    return true;
}

long long count_from(std::vector<int>& columns, int row) {
    int n = columns.size();
    if (row == n) {
        return 1;
    }
    long long total = 0;
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            total += count_from(columns, row + 1);
        }
    }
    return total;
}

long long starting_at(int n, int col) {
    std::vector<int> columns(n);
    columns[0] = col;
    return count_from(columns, 1);
}

long long count_solutions(int n) {
    long long total = 0;
    std::vector<long long> counts(n);
    std::vector<std::thread> workers;
    for (int col = 0; col < n; col++) {
        workers.emplace_back([&counts, n, col] { counts[col] = starting_at(n, col); });
    }
    for (int col = 0; col < n; col++) {
        workers[col].join();
        total += counts[col];
    }
    return total;
}

std::vector<int> shard(int jobs, int part, int parts) {
    std::vector<int> mine;
    for (int job = part - 1; job < jobs; job += parts) {
        mine.push_back(job);
    }
    return mine;
}
