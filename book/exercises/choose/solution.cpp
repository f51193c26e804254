#include <cstddef>
#include <vector>

using std::size_t, std::vector;

void pick(int n, size_t k, int start, vector<int>& chosen, vector<vector<int>>& found) {
    if (chosen.size() == k) {
        found.push_back(chosen);
        return;
    }
    for (int number = start; number <= n; number++) {
        chosen.push_back(number);
        pick(n, k, number + 1, chosen, found);
        chosen.pop_back();
    }
}

vector<vector<int>> choose(int n, int k) {
    vector<int> chosen;
    vector<vector<int>> found;
    pick(n, k, 1, chosen, found);
    return found;
}
