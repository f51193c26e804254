#include <cstdio>
#include <stdexcept>
#include <vector>

int main() {
    std::vector<int> columns(4);
    int k = std::getchar() - '0';
    if (k == 0) return columns.at(k - 1);
    if (k == 1) return columns[4];
    throw std::logic_error("not written yet");
}
