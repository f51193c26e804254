#include <cstddef>
#include <stdexcept>
#include <vector>

using std::size_t, std::vector;

void roll(size_t count, int left, vector<int>& chosen, vector<vector<int>>& found) {
    if (chosen.size() == count) {
        if (left == 0) {
            found.push_back(chosen);
        }
        return;
    }
    for (int face = 1; face <= 6; face++) {
        throw std::logic_error("not written yet");
    }
}

vector<vector<int>> dice(int count, int total) {
    vector<int> chosen;
    vector<vector<int>> found;
    roll(count, total, chosen, found);
    return found;
}
