#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

class Solution {
public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        throw std::logic_error("not written yet");
    }
};
