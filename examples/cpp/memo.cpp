// Remembering the answers of calls: what it saves on a staircase, how it finds
// an edit distance, and how little it saves the queens.

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

using std::cout, std::map, std::setw, std::string, std::vector;

// The number of ways to climb `steps` steps, one or two at a time.
long long ways(int steps) {
    if (steps <= 1) {
        return 1;
    }
    return ways(steps - 1) + ways(steps - 2);
}

// The same. `memo[steps]` is the answer for `steps`, or 0 until that is known.
long long ways_memo(int steps, vector<long long>& memo) {
    if (steps <= 1) {
        return 1;
    }
    if (memo[steps] != 0) {
        return memo[steps];
    }
    long long total = ways_memo(steps - 1, memo) + ways_memo(steps - 2, memo);
    memo[steps] = total;
    return total;
}

// Makes the calls of `ways`, or with `remember` those of `ways_memo`, and counts them.
long long stair_calls(int steps, vector<bool>& known, bool remember) {
    if (steps <= 1 || known[steps]) {
        return 1;
    }
    known[steps] = remember;
    long long first = stair_calls(steps - 1, known, remember);
    return 1 + first + stair_calls(steps - 2, known, remember);
}

// The fewest edits that turn `a` from letter `i` on into `b` from letter `j` on.
int edits(const string& a, const string& b, size_t i, size_t j, vector<vector<int>>& memo) {
    if (i == a.size() || j == b.size()) {
        return (a.size() - i) + (b.size() - j);
    }
    if (memo[i][j] != -1) {
        return memo[i][j];
    }
    int best = edits(a, b, i + 1, j + 1, memo);
    if (a[i] != b[j]) {
        int erase = edits(a, b, i + 1, j, memo);
        int insert = edits(a, b, i, j + 1, memo);
        best = 1 + std::min({best, erase, insert});
    }
    memo[i][j] = best;
    return best;
}

int edit_distance(const string& a, const string& b) {
    vector<vector<int>> memo(a.size(), vector<int>(b.size(), -1));
    return edits(a, b, 0, 0, memo);
}

// Whether the queen in `row` is safe from those above her.
bool is_safe(const vector<int>& columns, int row) {
    for (int above = 0; above < row; above++) {
        bool same_column = columns[above] == columns[row];
        bool same_diagonal = row - above == std::abs(columns[row] - columns[above]);
        if (same_column || same_diagonal) {
            return false;
        }
    }
    return true;
}

// The squares from `row` down: `o` if no queen above `row` attacks it, or else `x`.
string free_squares(const vector<int>& columns, int row) {
    int n = columns.size();
    string key;
    for (int below = row; below < n; below++) {
        for (int col = 0; col < n; col++) {
            bool attacked = false;
            for (int above = 0; above < row; above++) {
                int across = std::abs(col - columns[above]);
                attacked |= across == 0 || across == below - above;
            }
            key += attacked ? 'x' : 'o';
        }
    }
    return key;
}

// The number of ways to finish the board from `row` down.
long long count_memo(vector<int>& columns, int row, map<string, long long>& memo, int& calls) {
    calls += 1;
    int n = columns.size();
    if (row == n) {
        return 1;
    }
    string key = free_squares(columns, row);
    if (memo.count(key) > 0) {
        return memo[key];
    }
    long long total = 0;
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            total += count_memo(columns, row + 1, memo, calls);
        }
    }
    memo[key] = total;
    return total;
}

// Makes the calls of the search without a memo, and counts them.
int plain_calls(vector<int>& columns, int row) {
    int n = columns.size();
    if (row == n) {
        return 1;
    }
    int calls = 1;
    for (int col = 0; col < n; col++) {
        columns[row] = col;
        if (is_safe(columns, row)) {
            calls += plain_calls(columns, row + 1);
        }
    }
    return calls;
}

void show_stairs(bool zh) {
    cout << (zh ? " 台阶    走法    调用   记忆化后\n" : "steps    ways   calls  with memo\n");
    for (int steps = 5; steps <= 25; steps += 5) {
        vector<long long> memo(steps + 1);
        long long total = ways_memo(steps, memo);
        assert(total == ways(steps));
        vector<bool> known(steps + 1);
        long long before = stair_calls(steps, known, false);
        long long after = stair_calls(steps, known, true);
        cout << setw(5) << steps << setw(8) << total << setw(8) << before << setw(11) << after << "\n";
    }
}

void show_queens(int largest, bool zh) {
    cout << (zh ? "  皇后         解   调用   记忆化后  存下的\n"
                : "queens  solutions  calls  with memo  stored\n");
    for (int n = 4; n <= largest; n++) {
        vector<int> columns(n);
        map<string, long long> memo;
        int after = 0;
        long long total = count_memo(columns, 0, memo, after);
        cout << setw(6) << n << setw(11) << total << setw(7) << plain_calls(columns, 0)
             << setw(11) << after << setw(8) << memo.size() << "\n";
    }
}

// Reads `[N] [--lang zh|en]`.
void read_arguments(char** args, int least, int most, int& n, bool& zh) {
    for (; *args; args++) {
        string word = *args;
        if (word == "--lang" || word == "zh" || word == "en") {
            zh = word == "zh";
            continue;
        }
        n = std::atoi(*args);
        if (std::to_string(n) != word || n < least || n > most) {
            std::cerr << "error: " << word << " is not a size from " << least << " to " << most << "\n";
            std::exit(2);
        }
    }
}

int main(int, char** argv) {
    int largest = 8;
    bool zh = false;
    read_arguments(argv + 1, 4, 10, largest, zh);
    show_stairs(zh);
    cout << "\n";
    for (auto [a, b] : vector<std::pair<string, string>>{{"cart", "cut"}, {"recursion", "iteration"}}) {
        cout << a << " -> " << b << ": " << edit_distance(a, b) << "\n";
    }
    cout << "\n";
    show_queens(largest, zh);
}
