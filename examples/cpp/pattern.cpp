// Three problems with no queens in them, and one way to solve them.

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

using std::cout, std::string, std::vector;

using Check = std::function<bool(const vector<int>&)>;
using Grid = vector<vector<int>>;

const Grid SUDOKU = {
    {2, 0, 0, 0, 8, 1, 0, 0, 5},
    {0, 7, 0, 2, 0, 4, 0, 9, 0},
    {4, 0, 0, 7, 0, 0, 2, 0, 8},
    {7, 3, 0, 0, 0, 0, 0, 0, 0},
    {0, 5, 0, 0, 0, 0, 0, 7, 0},
    {0, 0, 0, 0, 0, 0, 0, 5, 9},
    {1, 0, 5, 0, 0, 8, 0, 0, 3},
    {0, 2, 0, 1, 0, 6, 0, 8, 0},
    {8, 0, 0, 3, 2, 0, 0, 0, 4},
};

void fill(
        vector<int>& chosen, int slot, int choices,
        const Check& allowed, vector<vector<int>>& found) {
    int slots = chosen.size();
    if (slot == slots) {
        found.push_back(chosen);
        return;
    }
    for (int choice = 0; choice < choices; choice++) {
        chosen[slot] = choice;
        vector<int> so_far(chosen.begin(), chosen.begin() + slot + 1);
        if (allowed(so_far)) {
            fill(chosen, slot + 1, choices, allowed, found);
        }
    }
}

vector<vector<int>> search(int slots, int choices, const Check& allowed) {
    vector<int> chosen(slots);
    vector<vector<int>> found;
    fill(chosen, 0, choices, allowed, found);
    return found;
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

// Adds every order that begins with `chosen`, and leaves `chosen` as it was.
void arrange(int n, vector<int>& chosen, vector<vector<int>>& found) {
    if (int(chosen.size()) == n) {
        found.push_back(chosen);
        return;
    }
    for (int person = 0; person < n; person++) {
        if (std::count(chosen.begin(), chosen.end(), person) == 0) {
            chosen.push_back(person);
            arrange(n, chosen, found);
            chosen.pop_back();
        }
    }
}

vector<vector<int>> subsets(const vector<int>& weights, int limit) {
    return search(weights.size(), 2, [&](const vector<int>& taken) {
        long long total = 0;
        for (std::size_t item = 0; item < taken.size(); item++) {
            if (taken[item] == 1) {
                total += weights[item];
            }
        }
        return total <= limit;
    });
}

bool fits(const Grid& grid, int row, int col) {
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) {
            bool same_box = r / 3 == row / 3 && c / 3 == col / 3;
            bool is_rival = (r == row || c == col || same_box) && (r != row || c != col);
            if (is_rival && grid[r][c] == grid[row][col]) {
                return false;
            }
        }
    }
    return true;
}

bool finish(Grid& grid, int cell) {
    if (cell == 81) {
        return true;
    }
    int row = cell / 9;
    int col = cell % 9;
    if (grid[row][col] != 0) {
        return finish(grid, cell + 1);
    }
    for (int digit = 1; digit <= 9; digit++) {
        grid[row][col] = digit;
        if (fits(grid, row, col) && finish(grid, cell + 1)) {
            return true;
        }
    }
    grid[row][col] = 0;
    return false;
}

string joined(const vector<int>& numbers, const string& gap) {
    string text;
    for (int number : numbers) {
        text += (text.empty() ? "" : gap) + std::to_string(number);
    }
    return text;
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
    int n = 3;
    bool zh = false;
    read_arguments(argv + 1, 1, 8, n, zh);
    cout << (zh ? "0 到 " : "Permutations of 0 to ") << n - 1 << (zh ? " 的全排列：\n" : ":\n");
    vector<int> chosen;
    vector<vector<int>> orders;
    arrange(n, chosen, orders);
    for (const vector<int>& order : orders) {
        cout << "  " << joined(order, " ") << '\n';
    }

    vector<int> weights = {5, 4, 2};
    int limit = 6;
    cout << (zh ? "从 [" : "From [") << joined(weights, ", ")
         << (zh ? "] 里挑，总重不超过 " : "], weighing at most ") << limit << (zh ? "：\n" : ":\n");
    for (const vector<int>& taken : subsets(weights, limit)) {
        vector<int> bag;
        for (std::size_t item = 0; item < taken.size(); item++) {
            if (taken[item] == 1) {
                bag.push_back(weights[item]);
            }
        }
        cout << "  " << joined(taken, " ") << "   [" << joined(bag, ", ") << "]\n";
    }

    cout << (zh ? "数独：\n" : "Sudoku:\n");
    Grid grid = SUDOKU;
    finish(grid, 0);
    for (const vector<int>& row : grid) {
        cout << "  " << joined(row, " ") << '\n';
    }
}
