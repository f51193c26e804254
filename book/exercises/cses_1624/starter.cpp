#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <vector>

int main() {
    bool blocked[8][8];
    for (int row = 0; row < 8; row++) {
        for (int col = 0; col < 8; col++) {
            char square;
            std::cin >> square;
            blocked[row][col] = square == '*';
        }
    }
    throw std::logic_error("not written yet");
}
