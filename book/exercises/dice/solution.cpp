#include <cstddef>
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
        if (face <= left) {
            chosen.push_back(face);
            roll(count, left - face, chosen, found);
            chosen.pop_back();
        }
    }
}

vector<vector<int>> dice(int count, int total) {
    vector<int> chosen;
    vector<vector<int>> found;
    roll(count, total, chosen, found);
    return found;
}
