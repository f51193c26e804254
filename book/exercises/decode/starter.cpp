#include <stdexcept>
#include <string>
#include <vector>

using std::string, std::vector;

vector<vector<string>> decode(const string& digits) {
    throw std::logic_error("not written yet");
}
