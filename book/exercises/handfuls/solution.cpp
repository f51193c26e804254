#include <cstddef>
#include <vector>

using std::size_t, std::vector;

void take(const vector<int>& coins, size_t start, vector<int>& chosen, vector<vector<int>>& found) {
    found.push_back(chosen);
    for (size_t i = start; i < coins.size(); i++) {
        if (i > start && coins[i] == coins[i - 1]) {
            continue;
        }
        chosen.push_back(coins[i]);
        take(coins, i + 1, chosen, found);
        chosen.pop_back();
    }
}

vector<vector<int>> handfuls(const vector<int>& coins) {
    vector<int> chosen;
    vector<vector<int>> found;
    take(coins, 0, chosen, found);
    return found;
}
