#include <cstddef>
#include <vector>

using std::size_t, std::vector;

void paint(size_t posts, int colours, vector<int>& chosen, vector<vector<int>>& found) {
    if (chosen.size() == posts) {
        found.push_back(chosen);
        return;
    }
    for (int colour = 0; colour < colours; colour++) {
        if (chosen.empty() || chosen.back() != colour) {
            chosen.push_back(colour);
            paint(posts, colours, chosen, found);
            chosen.pop_back();
        }
    }
}

vector<vector<int>> fences(int posts, int colours) {
    vector<int> chosen;
    vector<vector<int>> found;
    paint(posts, colours, chosen, found);
    return found;
}
