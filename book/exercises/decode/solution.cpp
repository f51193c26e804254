#include <string>
#include <vector>

using std::string, std::vector;

void cut(const string& digits, size_t start, vector<string>& chosen, vector<vector<string>>& found) {
    if (start == digits.size()) {
        found.push_back(chosen);
        return;
    }
    for (size_t end = start + 1; end <= start + 2 && end <= digits.size(); end++) {
        string piece = digits.substr(start, end - start);
        if (piece[0] != '0' && std::stoi(piece) <= 26) {
            chosen.push_back(piece);
            cut(digits, end, chosen, found);
            chosen.pop_back();
        }
    }
}

vector<vector<string>> decode(const string& digits) {
    vector<string> chosen;
    vector<vector<string>> found;
    cut(digits, 0, chosen, found);
    return found;
}
