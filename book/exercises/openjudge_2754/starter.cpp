#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <vector>

int main() {
    int cases;
    std::cin >> cases;
    for (int asked = 0; asked < cases; asked++) {
        int rank;
        std::cin >> rank;
        throw std::logic_error("not written yet");
    }
}
