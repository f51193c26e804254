#include <string>
#include <vector>

void fill(std::string& text, int to_open, int to_close, std::vector<std::string>& found) {
    if (to_close == 0) {
        found.push_back(text);
        return;
    }
    if (to_open > 0) {
        text.push_back('(');
        fill(text, to_open - 1, to_close, found);
        text.pop_back();
    }
    if (to_close > to_open) {
        text.push_back(')');
        fill(text, to_open, to_close - 1, found);
        text.pop_back();
    }
}

std::vector<std::string> brackets(int pairs) {
    std::vector<std::string> found;
    std::string text;
    fill(text, pairs, pairs, found);
    return found;
}
