#include <cstddef>
#include <vector>

using std::size_t, std::vector;

void pick(int n, size_t k, int start, vector<int>& chosen, vector<vector<int>>& found) {
    for (int number = start; number <= n; number++) {
        pick(n, k, number + 1, chosen, found);
        found.push_back(chosen);
        chosen.push_back(number);
    }
    if (chosen.size() == k) {
        chosen.pop_back();
        return;
    }
}

vector<vector<int>> choose(int n, int k) {
    vector<int> chosen;
    vector<vector<int>> found;
    pick(n, k, 1, chosen, found);
    return found;
}
