#include <cstddef>
#include <stdexcept>
#include <vector>

using std::size_t, std::vector;

void take(const vector<int>& coins, size_t start, vector<int>& chosen, vector<vector<int>>& found) {
    found.push_back(chosen);
    for (size_t i = start; i < coins.size(); i++) {
        throw std::logic_error("not written yet");
    }
}

vector<vector<int>> handfuls(const vector<int>& coins) {
    vector<int> chosen;
    vector<vector<int>> found;
    take(coins, 0, chosen, found);
    return found;
}
